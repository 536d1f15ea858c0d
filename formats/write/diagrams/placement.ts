import { outlivesLevel } from '../../../core/framework/facts';
import type { Assessment } from '../../../core/judge/analysis';
import { quoted, titled } from './literal';
import { type Box, problemOf, type Sheet } from './sheet';
import { indented, remarkNode, STYLES, settings, styleDefinitions, styleOf, subgraph } from './syntax';

const LANES = ['level', 'body', 'beyond'] as const;

function laneOf({ facts }: Box): (typeof LANES)[number] {
  if (facts.lifetime === 'body') return 'body';
  return outlivesLevel(facts) ? 'beyond' : 'level';
}

/** The board: each class with its cards, in lanes by how long it lives. */
export function placement(sheet: Sheet): string[] {
  const { t } = sheet;
  const boxes = sheet.boxes();
  const classIds = new Set<string | undefined>(sheet.project.classes.map(({ id }) => id));
  const unplaced = sheet.cards.filter(({ requirement }) => !classIds.has(requirement.placedIn));
  const partOf = sheet.share([...boxes.shown.map(({ cards }) => cards), unplaced]);

  const stack = (key: string, cards: readonly Assessment[]): string[] => {
    const part = partOf(cards);
    return sheet.labels(part).map((label, index) => {
      const card = part.shown[index];
      return `${key}r${index + 1}(${quoted(label)}):::${card ? (problemOf(card)?.severity ?? 'card') : 'remark'}`;
    });
  };
  const frame = ({ key, holder: { name, base }, facts, cards }: Box): string[] => {
    const role = remarkNode(`${key}role`, `${base} · ${t(`base.${base}.role`)}`);
    return subgraph(key, titled(sheet.name(name)), 'LR', styleOf(facts.family), [role, ...stack(key, cards)]);
  };
  const groups = [
    ...LANES.map((key) => ({ key, inside: boxes.shown.filter((box) => laneOf(box) === key).flatMap(frame) })),
    { key: 'unplaced' as const, inside: stack('u', unplaced) },
  ].filter(({ inside }) => inside.length > 0);
  // One long row of classes would be too wide for a slide.
  const [top, ...below] = groups;

  return [
    'flowchart TB',
    settings({ flowchart: { nodeSpacing: 10, rankSpacing: 20, padding: 8, wrappingWidth: 230, minNodeWidth: 230 } }),
    ...indented([
      ...groups.flatMap(({ key, inside }) =>
        subgraph(key, quoted(t(`diagrams.lane.${key}`)), key === 'unplaced' ? 'LR' : 'TB', STYLES.ground, inside),
      ),
      ...below.map(({ key }) => `${top?.key} ~~~ ${key}`),
      ...(boxes.more > 0 ? [remarkNode('others', t('diagrams.more-classes', { count: boxes.more }))] : []),
      ...styleDefinitions('card', 'error', 'warning', 'remark'),
    ]),
  ];
}
