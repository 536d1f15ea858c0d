import type { Box } from '../../schemas/project';
import type { Point } from './link-drag';

export interface Curve {
  readonly path: string;
  readonly start: Point;
  readonly middle: Point;
}

/** Room for a label between two cards. */
const ROOM = 70;
const BOW = 46;
const LANE = 28;

const onSide = (box: Box, side: number): Point => ({
  x: box.x + (side > 0 ? box.width : 0),
  y: box.y + box.height / 2,
});

/** Each `lane` lies further out than the last, for links between the same two cards. */
export function curveBetween(from: Box, to: Box, lane: number, boardMiddle: number): Curve {
  const gap = Math.max(to.x - from.x - from.width, from.x - to.x - to.width);
  if (gap < 0) {
    // Cards in one column are joined by a bow on the side that is not at the window's edge.
    const side = from.x + from.width / 2 < boardMiddle ? 1 : -1;
    return curve(onSide(from, side), onSide(to, side), [side, side], BOW + lane * LANE, 0);
  }
  const side = to.x > from.x ? 1 : -1;
  // A straight line across the narrow gap between neighbours would be all label.
  const sag = lane * LANE + (Math.hypot(gap, to.y - from.y) < ROOM ? BOW : 0);
  return curve(onSide(from, side), onSide(to, -side), [side, -side], Math.max(BOW, gap / 2), sag);
}

function curve(start: Point, end: Point, [leaves, enters]: [number, number], reach: number, sag: number): Curve {
  const first = { x: start.x + leaves * reach, y: start.y + sag };
  const second = { x: end.x + enters * reach, y: end.y + sag };
  const halfway = (axis: keyof Point): number => (start[axis] + 3 * first[axis] + 3 * second[axis] + end[axis]) / 8;
  return {
    path: `M${start.x},${start.y} C${first.x},${first.y} ${second.x},${second.y} ${end.x},${end.y}`,
    start,
    middle: { x: halfway('x'), y: halfway('y') },
  };
}
