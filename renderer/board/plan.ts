import type { ExistsOn, Lane } from '../../core/unreal/facts';
import type { LayoutBox } from '../../schemas/project';
import type { Arrangement } from './arrangement';
import { type ListedFolder, packFolders } from './pack-folders';
import { GAP, HEADING, type IsUnfolded, type Item, LEAST_BODY, leastHeightOfStack, ROW, TITLE } from './stack';

export type Size = Pick<LayoutBox, 'width' | 'height'>;

/** The strip at the left of the upper lane, for its name. */
const LANE_NAME = 14;
/** The space above the upper boxes, where the engine's arrows run. */
const GUTTER = 28;
const UPPER_STACKS = 5;
const LEAST_STACK_WIDTH = 156;
const LEAST_FOLDER_WIDTH = 148;
const LEAST_UPPER_STACK = TITLE + 4 * ROW;
/** Kept free in each column of folders, so that a class can unfold without moving the others across. */
const ROOM_TO_UNFOLD = LEAST_BODY;
/** The lower band's share of the height. It gives some up to leave this much for cards above a long stack of docked classes. */
const LOWER_SHARE = { usual: 0.46, least: 0.38 };
const ROOM_FOR_CARDS = 4 * ROW;

export const LEAST_BOARD_WIDTH = LANE_NAME + GAP + UPPER_STACKS * (LEAST_STACK_WIDTH + GAP);

/** All that a plan depends on. The cards are not among it, so placing a card moves no class across. */
export interface Outline {
  readonly arrangement: Arrangement;
  /** Whether a class would show its cards if nobody had folded or selected anything. */
  readonly isUnfoldedAtRest: IsUnfolded;
  isFolderFolded(name: string): boolean;
  readonly hasArrows: boolean;
}

export interface Stack {
  readonly area: LayoutBox;
  readonly items: readonly Item[];
}

/** Columns say where a class exists, and lanes how long it lives. */
export interface Plan {
  readonly size: Size;
  readonly columns: ReadonlyMap<ExistsOn, LayoutBox>;
  readonly lanes: ReadonlyMap<Lane | 'own', LayoutBox>;
  readonly stacks: readonly Stack[];
  /** If it is false, the plan is taller than the size that it was given. */
  readonly fits: boolean;
}

/** The upper or the lower part of the board. Its widths are settled, and it can be drawn at any height from its least. */
interface Band {
  readonly leastHeight: number;
  draw(y: number, height: number): Pick<Plan, 'lanes' | 'stacks'>;
}

/** Divides the board into two bands: above, the classes that last as long as the level, and below, all the others. */
export function planFor(outline: Outline, size: Size): Plan {
  const stackWidth = Math.floor((size.width - LANE_NAME - GAP) / UPPER_STACKS) - GAP;
  const upper = upperBand(outline, size, stackWidth);
  const spare = size.height - upper.leastHeight - ROOM_FOR_CARDS;
  const usualBelow = Math.round(
    Math.max(size.height * LOWER_SHARE.least, Math.min(size.height * LOWER_SHARE.usual, spare)),
  );
  const lower = lowerBand(outline, { width: size.width, height: usualBelow }, stackWidth);

  const roomBelow = size.height - upper.leastHeight - GAP;
  const wantedBelow = Math.max(lower.leastHeight + ROOM_TO_UNFOLD, usualBelow);
  const lowerHeight = Math.max(lower.leastHeight, Math.min(wantedBelow, roomBelow));
  const upperHeight = Math.max(upper.leastHeight, size.height - lowerHeight - GAP);
  const above = upper.draw(0, upperHeight);
  const below = lower.draw(upperHeight + GAP, lowerHeight);
  return {
    size: { width: size.width, height: upperHeight + GAP + lowerHeight },
    columns: columnHeadings(outline.arrangement, stackWidth),
    lanes: new Map([...above.lanes, ...below.lanes].filter(([, { width }]) => width > 0)),
    stacks: [...above.stacks, ...below.stacks],
    fits: lower.leastHeight <= roomBelow,
  };
}

const leftOfUpperStack = (at: number, stackWidth: number): number => LANE_NAME + GAP + at * (stackWidth + GAP);

/** Neighbouring stacks that exist on the same machines share a heading. */
function columnHeadings({ level }: Arrangement, stackWidth: number): Plan['columns'] {
  const headings = new Map<ExistsOn, LayoutBox>();
  for (const [at, { existsOn }] of level.entries()) {
    const left = leftOfUpperStack(at, stackWidth);
    const x = headings.get(existsOn)?.x ?? left;
    headings.set(existsOn, { x, y: 0, width: left + stackWidth - x, height: HEADING });
  }
  return headings;
}

function upperBand({ arrangement: { level }, isUnfoldedAtRest, hasArrows }: Outline, size: Size, width: number): Band {
  const inset = HEADING + (hasArrows ? GUTTER : GAP);
  const tallest = Math.max(LEAST_UPPER_STACK, ...level.map(({ slots }) => leastHeightOfStack(slots, isUnfoldedAtRest)));
  return {
    leastHeight: inset + tallest + GAP,
    draw: (y, height) => ({
      lanes: new Map([['level', { x: 0, y: y + HEADING, width: size.width, height: height - HEADING }]]),
      stacks: level.map(({ slots }, at) => ({
        area: { x: leftOfUpperStack(at, width), y: y + inset, width, height: height - inset - GAP },
        items: slots,
      })),
    }),
  };
}

/** The bodies are at the left and the lasting classes at the right. The folders get the width between them. `size` is the band's usual one. */
function lowerBand(outline: Outline, size: Size, stackWidth: number): Band {
  const { arrangement, isUnfoldedAtRest, isFolderFolded } = outline;
  const listed = arrangement.folders.map(
    (folder): ListedFolder => (isFolderFolded(folder.name) ? [folder] : [folder, ...folder.slots]),
  );
  const bodies = namedLane(bodyStacks(outline, listed, size), stackWidth);
  const lasting = namedLane(arrangement.lasting.length > 0 ? [arrangement.lasting] : [], stackWidth);
  const withGap = ({ width }: LowerLane): number => (width > 0 ? width + GAP : 0);
  const between = { ...size, width: size.width - withGap(bodies) - withGap(lasting) };
  const lanes = [
    { ...bodies, name: 'body', x: 0 },
    { ...folderLane(outline, listed, between, stackWidth), name: 'own', x: withGap(bodies) },
    { ...lasting, name: 'lasting', x: size.width - lasting.width },
  ] as const;
  const needs = lanes.flatMap(({ stacks, inset }) =>
    stacks.map((items) => inset + leastHeightOfStack(items, isUnfoldedAtRest)),
  );
  return {
    leastHeight: Math.max(HEADING, ...needs) + GAP,
    draw: (y, height) => ({
      lanes: new Map(lanes.map(({ name, x, width }) => [name, { x, y, width, height }])),
      stacks: lanes.flatMap(({ x, stacks, inset, pitch, stackWidth: width }) =>
        stacks.map((items, at) => ({
          area: { x: x + GAP + at * pitch, y: y + inset, width, height: height - inset - GAP },
          items,
        })),
      ),
    }),
  };
}

interface LowerLane {
  /** It is zero if the lane is empty. */
  readonly width: number;
  readonly stacks: readonly (readonly Item[])[];
  readonly stackWidth: number;
  /** The distance from one stack's left edge to the next one's. */
  readonly pitch: number;
  /** The space above the stacks. */
  readonly inset: number;
}

/** A lane with its name at the top, which is just wide enough for its stacks. */
function namedLane(stacks: LowerLane['stacks'], stackWidth: number): LowerLane {
  const pitch = stackWidth + GAP;
  return { width: stacks.length > 0 ? GAP + stacks.length * pitch : 0, stacks, stackWidth, pitch, inset: HEADING };
}

/** Pawn and Character stand side by side if both are unfolded and the folders can spare the width. */
function bodyStacks(outline: Outline, listed: readonly ListedFolder[], size: Size): LowerLane['stacks'] {
  const { arrangement, isUnfoldedAtRest } = outline;
  const { bodies } = arrangement;
  const areUnfolded = bodies.every(([head]) => head && isUnfoldedAtRest(head));
  const hasRoom = leastHeightOfStack(listed.flat(), isUnfoldedAtRest) < size.height;
  return bodies.length <= 1 || (areUnfolded && hasRoom) ? bodies : [bodies.toReversed().flat()];
}

function folderLane(outline: Outline, listed: readonly ListedFolder[], room: Size, stackWidth: number): LowerLane {
  const { arrangement, isUnfoldedAtRest } = outline;
  const showsCards = arrangement.folders.some(({ slots }) => slots.some(isUnfoldedAtRest));
  const leastPitch = (showsCards ? stackWidth : LEAST_FOLDER_WIDTH) + GAP;
  const stacks = packFolders(listed, isUnfoldedAtRest, {
    mostColumns: Math.max(1, Math.floor((room.width - GAP) / leastPitch)),
    allowed: room.height - ROOM_TO_UNFOLD,
  });
  const pitch = Math.floor((room.width - GAP) / Math.max(1, stacks.length));
  const width = stacks.length > 0 ? room.width : 0;
  return { width, stacks, stackWidth: Math.min(pitch - GAP, 2 * stackWidth), pitch, inset: 0 };
}
