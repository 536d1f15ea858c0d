import { outlivesLevel } from '../../../core/framework/facts';
import type { Assessment } from '../../../core/judge/analysis';
import { openProblems } from '../../../core/judge/open-problems';
import { type Block, frame } from './frame';
import { quoted, titled } from './literal';
import type { Box, Part, Sheet } from './sheet';
import { ALARM, GROUND, INK, indented, remarkNode, settings, styleOf } from './syntax';

const SPACING = { nodeSpacing: 10, rankSpacing: 12, padding: 8, subGraphTitleMargin: { top: 2, bottom: 10 } };
const ROW = { flow: 'LR', most: 7 } as const;
const COLUMN = { flow: 'TB', most: 16 } as const;
/** Unplaced cards are drawn beside the lower lanes, which are short. */
const SHORT_COLUMN = { flow: 'TB', most: 6 } as const;
const CARD_STYLES = [
  `classDef card fill:#ffffff,stroke:#c5cad3,color:${INK}`,
  `classDef error fill:#fff5f4,stroke:${ALARM},color:${INK}`,
  `classDef warning fill:#fffaeb,stroke:#dc8a03,color:${INK}`,
  'classDef remark fill:none,stroke:none,color:#475467',
];

const LANES = ['level', 'body', 'beyond'] as const;

function laneOf({ facts }: Box): (typeof LANES)[number] {
  if (facts.lifetime === 'body') return 'body';
  return outlivesLevel(facts) ? 'beyond' : 'level';
}

/** Draws the board: each class with its cards, in lanes by lifetime. */
export function placement(context: Sheet): string[] {
  const { t } = context;
  const boxes = context.boxes();
  const classIds = new Set<string | undefined>(context.project.classes.map(({ id }) => id));
  const unplaced = context.cards.filter(({ requirement }) => !classIds.has(requirement.placedIn));
  const truncate = context.share(boxes.shown.map(({ cards }) => cards));
  // Unplaced cards must not crowd out the classes.
  const waiting = context.first(unplaced, Math.floor(context.limits.cards / 4));

  const node = (key: string, text: string, style: string): Block => ({
    key,
    lines: [`${key}(${quoted(text)}):::${style}`],
  });
  const stack = (key: string, part: Part<Assessment>): Block[] => {
    return context.labels(part).map((label, index) => {
      const card = part.shown[index];
      return node(`${key}r${index + 1}`, label, card ? (openProblems(card)[0]?.severity ?? 'card') : 'remark');
    });
  };
  const classFrame = ({ key, holder: { name, base }, facts, cards }: Box): Block =>
    frame({ key, label: titled(context.name(name)), style: styleOf(facts.family), ...COLUMN }, [
      node(`${key}role`, `${base} · ${t(`base.${base}.role`)}`, 'remark'),
      ...stack(key, truncate(cards)),
    ]);
  const groups = [
    ...LANES.map((key) => ({
      key,
      shape: ROW,
      inside: boxes.shown.filter((box) => laneOf(box) === key).map(classFrame),
    })),
    { key: 'unplaced' as const, shape: SHORT_COLUMN, inside: stack('u', waiting) },
  ]
    .filter(({ inside }) => inside.length > 0)
    .map(({ key, shape, inside }) =>
      frame({ key, label: quoted(t(`diagrams.lane.${key}`)), style: GROUND, ...shape }, inside),
    );
  // One long row of classes would be too wide for a slide.
  const [top, ...below] = groups;

  return [
    'flowchart TB',
    settings({ flowchart: { ...SPACING, wrappingWidth: 230, minNodeWidth: 230 } }),
    ...indented([
      ...groups.flatMap(({ lines }) => lines),
      ...below.map(({ key }) => `${top?.key} ~~~ ${key}`),
      ...(boxes.more > 0 ? remarkNode('others', t('diagrams.more-classes', { count: boxes.more })) : []),
      ...CARD_STYLES,
    ]),
  ];
}
