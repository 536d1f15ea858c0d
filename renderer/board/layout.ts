import type { ExistsOn, Lane } from '../../core/unreal/facts';
import type { LayoutBox, Project } from '../../schemas/project';
import type { Arrangement, Folder, Slot } from './arrangement';

export type Size = Pick<LayoutBox, 'width' | 'height'>;

/** Sizes are in board units, which are pixels unless the board must shrink to fit. */
export const ROW = 23;
const COMPACT = 24;
const TITLE = 44;
const LEAST_ROWS = 2;
const GAP = 8;
const TIGHT_GAP = 3;
const INDENT = 12;
const HEADING = 24;
/** The strip at the left of the upper lane, for its name. */
const LANE_NAME = 14;
/** The space above the upper boxes, where the engine's arrows run. */
const GUTTER = 28;
const LEAST_TRACK = 156;
const LEAST_FOLDER_WIDTH = 148;
/** Kept free in each column of folders, so that a class can unfold without moving the others across. */
const ROOM_TO_UNFOLD = LEAST_ROWS * ROW;
const UPPER_SHARE = 0.54;
/** The board takes the first at which everything fits. */
const ZOOMS = [1.15, 1, 0.95, 0.9, 0.85, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3];
const HEIGHT_PER_ZOOM = 720;

/** What the board is asked to show. */
export interface Contents {
  readonly arrangement: Arrangement;
  readonly pinned: Project['layout'];
  /** Whether a class shows its cards, and whether it would if nobody had folded or selected anything. */
  isUnfolded(slot: Slot): boolean;
  isUnfoldedAtRest(slot: Slot): boolean;
  isFolderFolded(name: string): boolean;
  /** The height that a class's cards would like at this width. */
  heightOfCards(slot: Slot, width: number): number;
  readonly hasArrows: boolean;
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

/** Columns say where a class exists, and lanes how long it lives. */
export interface Layout {
  readonly size: Size;
  readonly columns: ReadonlyMap<ExistsOn, LayoutBox>;
  readonly lanes: ReadonlyMap<Lane | 'own', LayoutBox>;
  readonly folders: readonly FolderHeading[];
  readonly boxes: ReadonlyMap<string, ClassBoxLayout>;
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);
export const titleHeightOf = (role: Slot['role']): number => (role === 'framework' ? TITLE : COMPACT);
const isDocked = ({ role }: Slot): boolean => role === 'part' || role === 'parent';

/** One class, or the heading of a folder, in a column. */
type Item = Slot | Folder;
const isSlot = (item: Item): item is Slot => 'role' in item;

function gapAbove(item: Item, at: number): number {
  if (at === 0 || !isSlot(item)) return 0;
  return isDocked(item) ? -1 : item.role === 'framework' ? GAP : TIGHT_GAP;
}

function leastHeights(items: readonly Item[], isUnfolded: Contents['isUnfolded']): number[] {
  return items.map((item) =>
    isSlot(item) ? titleHeightOf(item.role) + (isUnfolded(item) ? LEAST_ROWS * ROW : 0) : HEADING,
  );
}

const heightOf = (items: readonly Item[], isUnfolded: Contents['isUnfolded']): number =>
  sum(leastHeights(items, isUnfolded)) + sum(items.map(gapAbove));

/** Fills the window's shape. A class that a person placed stays where it is, and the others keep clear of it. */
export function layoutOf(contents: Contents, window: Size): Layout {
  const pins = Object.values(contents.pinned);
  const sizeAt = (zoom: number): Size => ({
    width: Math.max(
      Math.floor(window.width / zoom),
      5 * (LEAST_TRACK + GAP) + LANE_NAME + GAP,
      ...pins.map(({ x, width }) => x + width),
    ),
    height: Math.max(Math.floor(window.height / zoom), ...pins.map(({ y, height }) => y + height)),
  });
  const zooms = ZOOMS.filter((zoom) => zoom <= Math.max(1, window.height / HEIGHT_PER_ZOOM));
  let plan = planFor(contents, sizeAt(1));
  for (const zoom of zooms) {
    const size = sizeAt(zoom);
    // A board that is wider than the window shrinks, which also gives it more height.
    plan = planFor(contents, {
      ...size,
      height: Math.max(size.height, Math.floor((size.width * window.height) / window.width)),
    });
    if (plan.fits) break;
  }
  return place(contents, plan);
}

interface Plan {
  readonly size: Size;
  readonly fits: boolean;
  readonly columns: Layout['columns'];
  readonly lanes: Layout['lanes'];
  readonly stacks: readonly { readonly area: LayoutBox; readonly items: readonly Item[] }[];
}

/** Divides the board into lanes and stacks. It goes by the classes alone, so placing a card moves no class across. */
function planFor({ arrangement, isUnfoldedAtRest, isFolderFolded, hasArrows }: Contents, size: Size): Plan {
  const { level, bodies, lasting, folders } = arrangement;
  const needs = (items: readonly Item[]): number => heightOf(items, isUnfoldedAtRest);
  const pitch = Math.floor((size.width - LANE_NAME - GAP) / level.length);
  const track = pitch - GAP;
  const top = HEADING + (hasArrows ? GUTTER : GAP);
  const leastUpper = top + Math.max(TITLE + 4 * ROW, ...level.map(({ slots }) => needs(slots))) + GAP;

  const listed = folders.map((folder): Item[] => [folder, ...(isFolderFolded(folder.name) ? [] : folder.slots)]);
  const sideBySide =
    bodies.length > 1 &&
    bodies.every(([head]) => head && isUnfoldedAtRest(head)) &&
    sum(listed.map(needs)) < size.height / 2;
  const bodyStacks = sideBySide || bodies.length === 0 ? bodies : [bodies.toReversed().flat()];
  const bodyWidth = bodyStacks.length && bodyStacks.length * pitch + GAP;
  const lastingWidth = lasting.length && pitch + GAP;
  const ownLeft = bodyWidth && bodyWidth + GAP;
  const ownWidth = size.width - ownLeft - (lastingWidth && lastingWidth + GAP);
  const isAnyUnfolded = folders.some(({ slots }) => slots.some(isUnfoldedAtRest));
  const most = Math.max(1, Math.floor((ownWidth - GAP) / ((isAnyUnfolded ? track : LEAST_FOLDER_WIDTH) + GAP)));
  const packed = pack(listed, most, needs, size.height * (1 - UPPER_SHARE) - ROOM_TO_UNFOLD);
  const leastLower =
    Math.max(...[...bodyStacks, lasting].map((slots) => HEADING + needs(slots)), ...packed.map(needs)) + GAP;

  const free = size.height - leastUpper - GAP;
  const lower = Math.max(
    leastLower,
    Math.min(free, Math.max(leastLower + ROOM_TO_UNFOLD, Math.round(size.height * (1 - UPPER_SHARE)))),
  );
  const upper = Math.max(leastUpper, size.height - lower - GAP);
  const y = upper + GAP;
  const across = Math.floor((ownWidth - GAP) / Math.max(1, packed.length));
  const below = (x: number, width: number, inset: number): LayoutBox => ({
    x: x + GAP,
    y: y + inset,
    width,
    height: lower - inset - GAP,
  });
  const xOf = (at: number): number => LANE_NAME + GAP + at * pitch;
  const lanes = new Map<Lane | 'own', LayoutBox>([
    ['level', { x: 0, y: HEADING, width: size.width, height: upper - HEADING }],
    ['body', { x: 0, y, width: bodyWidth, height: lower }],
    ['own', { x: ownLeft, y, width: folders.length && ownWidth, height: lower }],
    ['lasting', { x: size.width - lastingWidth, y, width: lastingWidth, height: lower }],
  ]);
  return {
    size: { width: size.width, height: y + lower },
    fits: leastLower <= free,
    columns: new Map(
      level.map(({ existsOn }) => {
        const [first, last] = [
          level.findIndex((each) => each.existsOn === existsOn),
          level.findLastIndex((each) => each.existsOn === existsOn),
        ];
        return [existsOn, { x: xOf(first), y: 0, width: xOf(last) + track - xOf(first), height: HEADING }];
      }),
    ),
    lanes: new Map([...lanes].filter(([, { width }]) => width > 0)),
    stacks: [
      ...level.map(({ slots }, at) => ({
        area: { x: xOf(at), y: top, width: track, height: upper - top - GAP },
        items: slots,
      })),
      ...bodyStacks.map((items, at) => ({ area: below(at * pitch, track, HEADING), items })),
      ...packed.map((items, at) => ({
        area: below(ownLeft + at * across, Math.min(across - GAP, 2 * track), 0),
        items,
      })),
      { area: below(size.width - lastingWidth, track, HEADING), items: lasting },
    ],
  };
}

type Measure = (items: readonly Item[]) => number;

/** Shares folders out among at most so many columns, which are no taller than they must be, or than `allowed`. */
function pack(folders: readonly Item[][], most: number, needs: Measure, allowed: number): Item[][] {
  for (let limit = Math.max(allowed, needs(folders.flat()) / most); ; limit += COMPACT / 2) {
    const fitting = [packWhole, packRunningOn].map((way) => way(folders, needs, limit));
    const found = fitting.find((columns) => columns.length <= most && columns.every((each) => needs(each) <= limit));
    if (found) return found;
  }
}

function packWhole(folders: readonly Item[][], needs: Measure, limit: number): Item[][] {
  const columns: Item[][] = [];
  for (const folder of folders) {
    const home = columns.find((column) => needs([...column, ...folder]) <= limit);
    if (home) home.push(...folder);
    else columns.push([...folder]);
  }
  return columns;
}

/** A folder that does not fit runs on in the next column, under its heading again. */
function packRunningOn(folders: readonly Item[][], needs: Measure, limit: number): Item[][] {
  const columns: Item[][] = [];
  for (const folder of folders) {
    const heading = folder.slice(0, 1);
    for (const run of [folder.slice(0, 2), ...folder.slice(2).map((slot) => [slot])]) {
      const column = columns.at(-1);
      if (column && needs([...column, ...run]) <= limit) column.push(...run);
      else columns.push([...new Set([...heading, ...run])]);
    }
  }
  return columns;
}

/** Gives each class its least height, and shares the rest of a stack among those with cards to show. */
function heightsIn(contents: Contents, items: readonly Item[], area: LayoutBox): number[] {
  const heights = leastHeights(items, contents.isUnfolded);
  const wants = items.map((item, at) => ({
    at,
    more:
      isSlot(item) && contents.isUnfolded(item)
        ? titleHeightOf(item.role) + contents.heightOfCards(item, area.width) - (heights[at] ?? 0)
        : 0,
  }));
  let spare = Math.max(0, area.height - heightOf(items, contents.isUnfolded));
  const byNeed = wants.sort((a, b) => a.more - b.more);
  for (const [done, { at, more }] of byNeed.entries()) {
    const given = Math.floor(Math.min(more, spare / (byNeed.length - done)));
    heights[at] = (heights[at] ?? 0) + given;
    spare -= given;
  }
  return heights;
}

function place(contents: Contents, { size, columns, lanes, stacks }: Plan): Layout {
  const pinned = new Map(Object.entries(contents.pinned));
  const slots = stacks.flatMap(({ items }) => items.filter(isSlot));
  const taken: LayoutBox[] = slots.flatMap(({ projectClass }) => pinned.get(projectClass.id) ?? []);
  const boxes = new Map<string, ClassBoxLayout>();
  const folders: FolderHeading[] = [];
  for (const { area, items } of stacks) {
    const heights = heightsIn(contents, items, area);
    let y = area.y;
    /** The framework class that was placed last, and the lowest box of those that hang from it. */
    let dock: { readonly id: string; readonly under: LayoutBox } | undefined;
    for (const [at, item] of items.entries()) {
      const indent = isSlot(item) && item.role === 'own' ? Math.min(item.depth, 3) * INDENT : 0;
      const inStack = {
        x: area.x + indent,
        y: y + gapAbove(item, at),
        width: area.width - indent,
        height: heights[at] ?? 0,
      };
      y = inStack.y + inStack.height;
      if (!isSlot(item)) {
        folders.push({ ...inStack, name: item.name, count: item.slots.length });
        continue;
      }
      const { id } = item.projectClass;
      const pin = pinned.get(id);
      const docked = isDocked(item) && !pin ? dock : undefined;
      const wanted = docked
        ? { ...docked.under, y: docked.under.y + docked.under.height - 1, height: inStack.height }
        : inStack;
      const { x, y: top, width, height } = pin ?? moveBelow(taken, wanted);
      const box = { x, y: top, width, height };
      const isUnfolded = pin ? height >= titleHeightOf(item.role) + ROW : contents.isUnfolded(item);
      boxes.set(id, { ...item, ...box, isUnfolded, dockedTo: docked?.id });
      taken.push(box);
      if (docked || item.role === 'framework') dock = { id: docked?.id ?? id, under: box };
    }
  }
  return { size, columns, lanes, folders, boxes };
}

/** Boxes that are docked share a border, and do not overlap for that. */
export function overlaps(a: LayoutBox, b: LayoutBox): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y + 1 < b.y + b.height && b.y + 1 < a.y + a.height;
}

/** Moves a box down until it overlaps none of the others. */
function moveBelow(others: readonly LayoutBox[], box: LayoutBox): LayoutBox {
  const obstacle = others.find((other) => overlaps(box, other));
  return obstacle ? moveBelow(others, { ...box, y: obstacle.y + obstacle.height + GAP }) : box;
}

export function boundsOf({ size, boxes }: Layout): LayoutBox {
  const all = [{ x: 0, y: 0, ...size }, ...boxes.values()];
  const x = Math.min(...all.map((box) => box.x));
  const y = Math.min(...all.map((box) => box.y));
  const right = Math.max(...all.map((box) => box.x + box.width));
  const bottom = Math.max(...all.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}
