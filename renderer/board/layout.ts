import { sortedBy } from '../../core/collections';
import type { LayoutBox, Project } from '../../schemas/project';
import type { Slot } from './arrangement';
import { LEAST_BOARD_WIDTH, type Outline, type Plan, planFor, type Size, type Stack } from './plan';
import {
  BORDER,
  GAP,
  gapAbove,
  type IsUnfolded,
  type Item,
  isDocked,
  isSlot,
  leastHeightOf,
  leastHeightOfStack,
  ROW,
  titleHeightOf,
} from './stack';

export { ROW, type Size, titleHeightOf };

const INDENT = 12;
const MOST_INDENTS = 3;
/** The board takes the first at which everything fits. */
const ZOOMS = [1.15, 1, 0.95, 0.9, 0.85, 0.8, 0.7, 0.6, 0.5, 0.4];
const LEAST_ZOOM = 0.3;
/** The board is enlarged only as far as leaves it this tall. */
const LEAST_ENLARGED_HEIGHT = 720;

/** What the board is asked to show. */
export interface Contents extends Outline {
  readonly pinned: Project['layout'];
  /** Whether a class shows its cards now. */
  readonly isUnfolded: IsUnfolded;
  /** The height that a class's cards would like at this width. */
  heightOfCards(slot: Slot, width: number): number;
}

export interface ClassBoxLayout extends LayoutBox, Slot {
  readonly isUnfolded: boolean;
  /** The class that it moves with. */
  readonly dockedTo?: string;
}

export interface FolderHeading extends LayoutBox {
  readonly name: string;
  readonly count: number;
}

export interface Layout extends Pick<Plan, 'size' | 'columns' | 'lanes'> {
  readonly folders: readonly FolderHeading[];
  readonly boxes: ReadonlyMap<string, ClassBoxLayout>;
  /** The classes that are pinned so far away that the rest could not be read if they were kept in sight. */
  readonly farAway: ReadonlySet<string>;
}

type Pins = ReadonlyMap<string, LayoutBox>;

/** Fills the window's shape. A class that a person placed stays where it is, and the others keep clear of it. */
export function layoutOf(contents: Contents, window: Size): Layout {
  const unpinned = largestPlan(contents, window, []);
  const pins = pinsIn(unpinned, contents.pinned);
  const farAway = new Set([...pins].filter(([, box]) => isFarFrom(unpinned.size, box)).map(([id]) => id));
  const near = [...pins].filter(([id]) => !farAway.has(id)).map(([, box]) => box);
  const { size, columns, lanes, stacks } = near.length > 0 ? largestPlan(contents, window, near) : unpinned;
  return { size, columns, lanes, farAway, ...place(contents, stacks, pins) };
}

/** A project also has the pins of other maps' classes, and of classes in folded folders. */
function pinsIn({ stacks }: Plan, pinned: Contents['pinned']): Pins {
  const shown = new Set(stacks.flatMap(({ items }) => items.filter(isSlot).map(({ projectClass }) => projectClass.id)));
  return new Map(Object.entries(pinned).filter(([id]) => shown.has(id)));
}

/** Whether a box ends more than the board's own size away from it. */
function isFarFrom(board: Size, { x, y, width, height }: LayoutBox): boolean {
  return x < -board.width || y < -board.height || x + width > 2 * board.width || y + height > 2 * board.height;
}

/** The plan at the largest zoom at which everything fits. Its lanes reach as far as these pins. */
function largestPlan(outline: Outline, window: Size, pins: readonly LayoutBox[]): Plan {
  const right = Math.max(LEAST_BOARD_WIDTH, ...pins.map(({ x, width }) => x + width));
  const bottom = Math.max(0, ...pins.map(({ y, height }) => y + height));
  const planAt = (zoom: number): Plan => {
    const width = Math.max(Math.floor(window.width / zoom), right);
    // A board that is wider than the window shrinks, which also gives it more height.
    const inProportion = Math.floor((width * window.height) / window.width);
    return planFor(outline, { width, height: Math.max(Math.floor(window.height / zoom), inProportion, bottom) });
  };
  const mostZoom = Math.max(1, window.height / LEAST_ENLARGED_HEIGHT);
  for (const zoom of ZOOMS.filter((each) => each <= mostZoom)) {
    const plan = planAt(zoom);
    if (plan.fits) return plan;
  }
  return planAt(LEAST_ZOOM);
}

function place(contents: Contents, stacks: readonly Stack[], pins: Pins): Pick<Layout, 'folders' | 'boxes'> {
  const taken = [...pins.values()];
  const boxes = new Map<string, ClassBoxLayout>();
  const folders: FolderHeading[] = [];
  for (const stack of stacks) {
    /** The framework class that was placed last, and the lowest box of those that hang from it. */
    let dock: { readonly id: string; readonly under: LayoutBox } | undefined;
    /** How far the stack has given way, so that what follows keeps its order and its spacing. */
    let pushed = 0;
    const giveWay = (box: LayoutBox, roomBelow = 0): LayoutBox => {
      const { y } = moveBelow(taken, { ...box, y: box.y + pushed, height: box.height + roomBelow });
      pushed = y - box.y;
      return { ...box, y };
    };
    for (const [item, inStack] of boxesIn(contents, stack)) {
      if (!isSlot(item)) {
        // A heading stays with its first class.
        const first = contents.isFolderFolded(item.name) ? undefined : item.slots[0];
        const roomBelow = first && !pins.has(first.projectClass.id) ? titleHeightOf(first.role) : 0;
        folders.push({ ...giveWay(inStack, roomBelow), name: item.name, count: item.slots.length });
        continue;
      }
      const { id } = item.projectClass;
      const pin = pins.get(id);
      const docked = isDocked(item) && !pin ? dock : undefined;
      const { x, y, width, height } =
        pin ?? (docked ? moveBelow(taken, hungFrom(docked.under, inStack)) : giveWay(inStack));
      const box = { x, y, width, height };
      const isUnfolded = pin ? height >= titleHeightOf(item.role) + ROW : contents.isUnfolded(item);
      boxes.set(id, { ...item, ...box, isUnfolded, dockedTo: docked?.id });
      taken.push(box);
      if (docked || item.role === 'framework') dock = { id: docked?.id ?? id, under: box };
    }
  }
  return { folders, boxes };
}

/** Where each item of a stack is while nothing is pinned. */
function boxesIn(contents: Contents, stack: Stack): [Item, LayoutBox][] {
  const { area, items } = stack;
  const extras = extraHeights(contents, stack);
  let bottom = area.y;
  return items.map((item, at) => {
    const indent = isSlot(item) && item.role === 'own' ? Math.min(item.depth, MOST_INDENTS) * INDENT : 0;
    const y = bottom + gapAbove(item, at);
    const height = leastHeightOf(item, contents.isUnfolded) + (extras.get(item) ?? 0);
    bottom = y + height;
    return [item, { x: area.x + indent, y, width: area.width - indent, height }];
  });
}

/** Shares a stack's spare height among its unfolded classes. What one does not need goes to those with more cards. */
function extraHeights({ isUnfolded, heightOfCards }: Contents, { area, items }: Stack): Map<Item, number> {
  const wishes = items
    .filter(isSlot)
    .filter(isUnfolded)
    .map((slot) => {
      const wanted = titleHeightOf(slot.role) + heightOfCards(slot, area.width);
      return { slot, extra: wanted - leastHeightOf(slot, isUnfolded) };
    });
  const extras = new Map<Item, number>();
  let spare = Math.max(0, area.height - leastHeightOfStack(items, isUnfolded));
  for (const { slot, extra } of sortedBy(wishes, (wish) => wish.extra)) {
    const given = Math.floor(Math.min(extra, spare / (wishes.length - extras.size)));
    extras.set(slot, given);
    spare -= given;
  }
  return extras;
}

function hungFrom(above: LayoutBox, { height }: Size): LayoutBox {
  return { ...above, y: above.y + above.height - BORDER, height };
}

/** Boxes that are docked share a border, and do not overlap for that. */
export function overlaps(a: LayoutBox, b: LayoutBox): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y + BORDER < b.y + b.height && b.y + BORDER < a.y + a.height;
}

/** Moves a box down until it overlaps none of the others. */
function moveBelow(others: readonly LayoutBox[], box: LayoutBox): LayoutBox {
  const obstacle = others.find((other) => overlaps(box, other));
  return obstacle ? moveBelow(others, { ...box, y: obstacle.y + obstacle.height + GAP }) : box;
}

/** What the window shows when the board is fitted to it. */
export function boundsOf({ size, boxes, farAway }: Layout): LayoutBox {
  const near = [...boxes].filter(([id, { dockedTo }]) => !farAway.has(dockedTo ?? id)).map(([, box]) => box);
  const all = [{ x: 0, y: 0, ...size }, ...near];
  const x = Math.min(...all.map((box) => box.x));
  const y = Math.min(...all.map((box) => box.y));
  const right = Math.max(...all.map((box) => box.x + box.width));
  const bottom = Math.max(...all.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}
