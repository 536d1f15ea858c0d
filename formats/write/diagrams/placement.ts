import { type Assessment, openProblems } from '../../../core/rules/finding';
import { LANES, laneOf } from '../../../core/unreal/facts';
import type { DiagramClass, DiagramContext, Truncated } from './diagram-context';
import {
  ERROR_COLOUR,
  type FlowchartNode,
  indented,
  initDirective,
  NEUTRAL_STYLE,
  noteNode,
  quoted,
  styleOf,
  subgraph,
  TEXT_COLOUR,
  titled,
  WARNING_COLOUR,
} from './mermaid-syntax';

const SPACING = { nodeSpacing: 10, rankSpacing: 12, padding: 8, subGraphTitleMargin: { top: 2, bottom: 10 } };
const ROW = { flow: 'LR', wrapAfter: 7 } as const;
const COLUMN = { flow: 'TB', wrapAfter: 16 } as const;
/** Unplaced cards are drawn beside the lower lanes, which are short. */
const SHORT_COLUMN = { flow: 'TB', wrapAfter: 6 } as const;
const CARD_STYLES = [
  `classDef card fill:#ffffff,stroke:#c5cad3,color:${TEXT_COLOUR}`,
  `classDef error fill:#fff5f4,stroke:${ERROR_COLOUR},color:${TEXT_COLOUR}`,
  `classDef warning fill:#fffaeb,stroke:${WARNING_COLOUR},color:${TEXT_COLOUR}`,
  'classDef remark fill:none,stroke:none,color:#475467',
];

/** Draws the board: each class with its cards, in lanes by lifetime. */
export function placement(context: DiagramContext): string[] {
  const { t } = context;
  const boxes = context.boxes();
  const classIds = new Set<string | undefined>(context.project.classes.map(({ id }) => id));
  const unplaced = context.cards.filter(({ requirement }) => !classIds.has(requirement.placedIn));
  const truncate = context.share(boxes.shown.map(({ cards }) => cards));
  // Unplaced cards must not crowd out the classes.
  const waiting = context.first(unplaced, Math.floor(context.limits.cards / 4));

  const node = (key: string, text: string, style: string): FlowchartNode => ({
    key,
    lines: [`${key}(${quoted(text)}):::${style}`],
  });
  const stack = (key: string, part: Truncated<Assessment>): FlowchartNode[] => {
    return context.labels(part).map((label, index) => {
      const card = part.shown[index];
      return node(`${key}r${index + 1}`, label, card ? (openProblems(card)[0]?.severity ?? 'card') : 'remark');
    });
  };
  const classFrame = ({ key, holder: { name, base }, facts, cards }: DiagramClass): FlowchartNode =>
    subgraph({ key, label: titled(context.name(name)), style: styleOf(facts.family), ...COLUMN }, [
      node(`${key}role`, `${base} · ${t(`base.${base}.role`)}`, 'remark'),
      ...stack(key, truncate(cards)),
    ]);
  const groups = [
    ...LANES.map((key) => ({
      key,
      title: t(`board.lane.${key}`),
      shape: ROW,
      inside: boxes.shown.filter(({ facts }) => laneOf(facts) === key).map(classFrame),
    })),
    { key: 'unplaced', title: t('contract.unplaced'), shape: SHORT_COLUMN, inside: stack('u', waiting) },
  ]
    .filter(({ inside }) => inside.length > 0)
    .map(({ key, title, shape, inside }) =>
      subgraph({ key, label: quoted(title), style: NEUTRAL_STYLE, ...shape }, inside),
    );
  // One long row of classes would be too wide for a slide.
  const [top, ...below] = groups;

  return [
    'flowchart TB',
    initDirective({ flowchart: { ...SPACING, wrappingWidth: 230, minNodeWidth: 230 } }),
    ...indented([
      ...groups.flatMap(({ lines }) => lines),
      ...below.map(({ key }) => `${top?.key} ~~~ ${key}`),
      ...(boxes.more > 0 ? noteNode('others', t('diagrams.more-classes', { count: boxes.more })) : []),
      ...CARD_STYLES,
    ]),
  ];
}
