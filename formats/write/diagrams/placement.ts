import { groupBy } from '../../../core/collections';
import { classTreeOf } from '../../../core/project/class-tree';
import { classById } from '../../../core/project/classes';
import { isSmallGame } from '../../../core/project/framework';
import type { Assessment } from '../../../core/rules/finding';
import { LANES, laneOf } from '../../../core/unreal/facts';
import { clipped } from './columns';
import type { DiagramClass, DiagramContext } from './diagram-context';
import { indented, initDirective, NEUTRAL_STYLE, noteNode, quoted, styleOf, subgraph, titled } from './mermaid-syntax';

/** A class, or the cards that are in none, in the lane or the folder that frames it. */
interface Stack {
  readonly key: string;
  readonly frame: string;
  readonly title: string;
  readonly subtitle: readonly string[];
  readonly style: string;
  readonly cards: readonly Assessment[];
  /** The most of its cards to list, however much room there is. */
  readonly longest?: number;
}

type Box = Omit<Stack, 'cards'> & { readonly lines: readonly string[] };

/** What fits on a slide, in characters across and in lines down, and the lines that a box and a frame take when empty. */
const SLIDE = { across: 204, down: 53 };
const BOX_LINES = 2.3;
const FRAME_LINES = 2.8;
/** What a column takes besides its titles: the cards' ids, and its borders. */
const COLUMN_MARGIN = 12;
const MAX_TITLE_COLUMNS = 52;
/** Unplaced cards must not crowd out the classes. */
const MAX_UNPLACED = 20;
const COLUMN_COUNTS = [3, 4, 5, 6];

/** Draws the board on one slide: each class with the titles of its cards, framed by folder or else by lifetime. */
export function placement(context: DiagramContext): string[] {
  const boxes = context.boxes();
  const stacks = [...classStacks(context, boxes.shown), ...unplacedStack(context)];
  const { columns, width } = layOut(context, stacks);
  const drawn = columns.map((column, at) => {
    const frames = [...groupBy(column, ({ frame }) => frame)].map(([frame, held], index) =>
      subgraph(
        { key: `f${at + 1}_${index + 1}`, label: quoted(frame), style: NEUTRAL_STYLE, flow: 'TB', wrapAfter: Infinity },
        held.map(({ key, title, subtitle, lines, style }) => ({
          key,
          lines: [`${key}(${titled(title, ...subtitle, ...lines)})`, `style ${key} ${style}`],
        })),
      ),
    );
    const plain = { label: quoted(''), style: 'fill:none,stroke:none', flow: 'TB', wrapAfter: Infinity } as const;
    return frames.length > 1 ? subgraph({ key: `column${at + 1}`, ...plain }, frames) : frames[0];
  });
  const spacing = { nodeSpacing: 6, rankSpacing: 6, padding: 6, subGraphTitleMargin: { top: 0, bottom: 4 } };
  return [
    'flowchart LR',
    initDirective({ flowchart: { ...spacing, wrappingWidth: 900, minNodeWidth: Math.round(width * 6) } }),
    ...indented([
      ...drawn.flatMap((column) => column?.lines ?? []),
      ...(drawn.length > 1 ? [drawn.map((column) => column?.key).join(' ~~~ ')] : []),
      ...(boxes.more > 0 ? noteNode('others', context.t('diagrams.more-classes', { count: boxes.more })) : []),
    ]),
  ];
}

function classStacks(context: DiagramContext, boxes: readonly DiagramClass[]): Stack[] {
  const { project, t } = context;
  const byClass = new Map(boxes.map((box) => [box.holder, box]));
  const stackOf = ({ key, holder, facts, cards }: DiagramClass, frame: string): Stack => {
    const parent = classById(project, holder.parent);
    const role = `${holder.base} · ${t(`base.${holder.base}.role`)}`;
    return {
      key,
      frame,
      title: context.name(holder.name),
      subtitle: parent ? [`: ${context.name(parent.name)}`] : isSmallGame(project) ? [role] : [],
      style: styleOf(facts.family),
      cards,
    };
  };
  return classTreeOf(project, [...byClass.keys()]).flatMap(({ name, branches }) => {
    const held = branches.flatMap(({ projectClass }) => byClass.get(projectClass) ?? []);
    if (name) return held.map((box) => stackOf(box, context.name(name)));
    return LANES.flatMap((lane) =>
      held.filter(({ facts }) => laneOf(facts) === lane).map((box) => stackOf(box, t(`board.lane.${lane}`))),
    );
  });
}

function unplacedStack(context: DiagramContext): Stack[] {
  const { t } = context;
  const cards = context.cards.filter(({ requirement }) => !context.boxOf(requirement.id));
  const title = t('diagrams.count', { count: cards.length });
  const stack = { key: 'unplaced', frame: t('contract.unplaced'), title, subtitle: [], style: NEUTRAL_STYLE, cards };
  return cards.length > 0 ? [{ ...stack, longest: MAX_UNPLACED }] : [];
}

/** Takes the fewest columns that hold every card, or else as many cards as the most columns hold. */
function layOut(context: DiagramContext, stacks: readonly Stack[]): { columns: Box[][]; width: number } {
  const lists = stacks.map(({ cards }) => cards);
  const longest = Math.min(context.limits.cards, Math.max(0, ...lists.map(({ length }) => length)));
  const sized = (most: number): Box[] =>
    stacks.map((stack) => {
      const count = Math.min(stack.cards.length, Math.min(most, stack.longest ?? most) + 1);
      return { ...stack, lines: Array.from({ length: count }, () => '') };
    });
  const fits = (most: number, count: number): boolean => packed(sized(most), SLIDE.down).length <= count;
  const count = COLUMN_COUNTS.find((each) => fits(longest, each)) ?? Math.max(...COLUMN_COUNTS);
  let most = longest;
  while (most > 0 && !fits(most, count)) most--;

  const width = Math.min(MAX_TITLE_COLUMNS, Math.floor(SLIDE.across / count) - COLUMN_MARGIN);
  const boxes = stacks.map((stack) => ({
    ...stack,
    subtitle: stack.subtitle.map((line) => clipped(line, width + COLUMN_MARGIN)),
    lines: context.labels(context.share(lists, Math.min(most, stack.longest ?? most))(stack.cards), width),
  }));
  // The shortest columns that hold the boxes are the most even.
  let height = Math.min(SLIDE.down, Math.max(12, ...boxes.map((box) => Math.ceil(heightOf(box) + FRAME_LINES))));
  while (height < SLIDE.down && packed(boxes, height).length > count) height++;
  return { columns: packed(boxes, height), width };
}

const heightOf = ({ subtitle, lines }: Box): number => BOX_LINES + subtitle.length + lines.length;

/** Fills columns in order. A box that is taller than a column continues in the next. */
function packed(boxes: readonly Box[], height: number): Box[][] {
  const columns: Box[][] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const box of boxes.flatMap((each) => splitBox(each, height - FRAME_LINES))) {
    const column = columns.at(-1);
    const needed = heightOf(box) + (column?.at(-1)?.frame === box.frame ? 0 : FRAME_LINES);
    if (column && used + needed <= height) {
      column.push(box);
      used += needed;
    } else {
      columns.push([box]);
      used = heightOf(box) + FRAME_LINES;
    }
  }
  return columns;
}

function splitBox(box: Box, height: number): Box[] {
  const room = Math.floor(height - BOX_LINES - box.subtitle.length);
  return Array.from({ length: Math.max(1, Math.ceil(box.lines.length / room)) }, (_, part) => ({
    ...box,
    key: part > 0 ? `${box.key}_${part + 1}` : box.key,
    lines: box.lines.slice(part * room, (part + 1) * room),
  }));
}
