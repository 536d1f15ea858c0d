import { CLASS_COLOURS } from '../class-colours';
import { quoted, titled } from './literal';
import type { Sheet } from './sheet';
import { INK, indented, settings } from './syntax';

/** A mind map takes its branches' colours from the theme's scale, which has this many after the root's. */
const SCALE_LENGTH = 11;

/** The project, its classes around it, and their cards as leaves. */
export function mindmap(sheet: Sheet): string[] {
  const boxes = sheet.boxes();
  const partOf = sheet.share(boxes.shown.map(({ cards }) => cards));
  const branches = boxes.shown.flatMap(({ key, holder, cards }) => [
    `${key}[${titled(sheet.name(holder.name))}]`,
    ...indented(sheet.labels(partOf(cards)).map((text, index) => `${key}r${index + 1}(${quoted(text)})`)),
  ]);
  const others = boxes.more > 0 ? [`others[${quoted(sheet.t('diagrams.more-classes', { count: boxes.more }))}]`] : [];
  const scale = boxes.shown.slice(0, SCALE_LENGTH).flatMap(({ facts }, index) => [
    [`cScale${index + 1}`, CLASS_COLOURS[facts.family].fill],
    [`cScaleLabel${index + 1}`, INK],
  ]);

  return [
    'mindmap',
    ...indented([`root((${titled(sheet.name(sheet.project.name))}))`, ...indented([...branches, ...others])]),
    // Mermaid 11 takes nothing between `mindmap` and the root.
    settings({ mindmap: { maxNodeWidth: 460, padding: 8 } }, Object.fromEntries(scale)),
  ];
}
