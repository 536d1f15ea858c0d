import { CLASS_COLOURS } from '../class-colours';
import type { DiagramContext } from './diagram-context';
import { indented, initDirective, quoted, TEXT_COLOUR } from './mermaid-syntax';

/** A mind map colours its branches from the theme's scale, which has this many colours besides the root's. */
const SCALE_LENGTH = 11;

/** The project, its classes around it, and their cards as leaves. */
export function mindmap(context: DiagramContext): string[] {
  const boxes = context.boxes();
  const truncate = context.share(boxes.shown.map(({ cards }) => cards));
  const branches = boxes.shown.flatMap(({ key, holder, cards }) => [
    `${key}[${quoted(context.name(holder.name))}]`,
    ...indented(context.labels(truncate(cards)).map((text, index) => `${key}r${index + 1}(${quoted(text)})`)),
  ]);
  const others = boxes.more > 0 ? [`others[${quoted(context.t('diagrams.more-classes', { count: boxes.more }))}]`] : [];
  const scale = boxes.shown.slice(0, SCALE_LENGTH).flatMap(({ facts }, index) => [
    [`cScale${index + 1}`, CLASS_COLOURS[facts.family].fill],
    [`cScaleLabel${index + 1}`, TEXT_COLOUR],
  ]);

  return [
    'mindmap',
    ...indented([`root((${quoted(context.name(context.project.name))}))`, ...indented([...branches, ...others])]),
    // Mermaid 11 allows nothing between `mindmap` and the root.
    initDirective({ mindmap: { maxNodeWidth: 460, padding: 8 } }, Object.fromEntries(scale)),
  ];
}
