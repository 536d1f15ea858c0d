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

const onSide = (box: Box, side: number): Point => ({
  x: box.x + (side > 0 ? box.width : 0),
  y: box.y + box.height / 2,
});

/**
 * From the side of one card to the side of another. Cards in one column are joined by a bow on their right, and close
 * neighbours by a loop below, since a line across their narrow gap would be all label. Each `lane` lies further out.
 */
export function curveBetween(from: Box, to: Box, lane: number): Curve {
  const gap = Math.max(to.x - from.x - from.width, from.x - to.x - to.width);
  const isCramped = gap < 0 || Math.hypot(gap, to.y - from.y) < ROOM;
  const leaves = gap < 0 || to.x > from.x ? 1 : -1;
  const start = onSide(from, leaves);
  const end = onSide(to, gap < 0 ? 1 : -leaves);
  const reach = Math.max(BOW, gap / 2) + (gap < 0 ? lane * 18 : 0);
  const sag = gap < 0 ? 0 : lane * 24 + (isCramped ? BOW : 0);
  const first = { x: start.x + leaves * reach, y: start.y + sag };
  const second = { x: end.x + (gap < 0 ? reach : -leaves * reach), y: end.y + sag };
  const halfway = (axis: keyof Point): number => (start[axis] + 3 * first[axis] + 3 * second[axis] + end[axis]) / 8;
  return {
    path: `M${start.x},${start.y} C${first.x},${first.y} ${second.x},${second.y} ${end.x},${end.y}`,
    start,
    middle: { x: halfway('x'), y: halfway('y') },
  };
}
