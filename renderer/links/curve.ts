import type { XYPosition } from '@xyflow/react';
import type { Box } from '../../schemas/project';

export interface Curve {
  readonly path: string;
  readonly start: XYPosition;
  readonly middle: XYPosition;
}

/** The space that a label needs between two cards. */
const ROOM = 70;
const BOW = 46;
const LANE = 28;

const onSide = (box: Box, side: number): XYPosition => ({
  x: box.x + (side > 0 ? box.width : 0),
  y: box.y + box.height / 2,
});

/** Several links between the same two cards get different `lane` numbers. A higher lane curves further out. */
export function curveBetween(from: Box, to: Box, lane: number, boardMiddle: number): Curve {
  const gap = Math.max(to.x - from.x - from.width, from.x - to.x - to.width);
  if (gap < 0) {
    // Cards in the same column are joined by an arc on the side that faces the middle of the board.
    const side = from.x + from.width / 2 < boardMiddle ? 1 : -1;
    return curve(onSide(from, side), onSide(to, side), [side, side], BOW + lane * LANE, 0);
  }
  const side = to.x > from.x ? 1 : -1;
  // Between adjacent cards the label would cover a straight line, so the line curves down.
  const sag = lane * LANE + (Math.hypot(gap, to.y - from.y) < ROOM ? BOW : 0);
  return curve(onSide(from, side), onSide(to, -side), [side, -side], Math.max(BOW, gap / 2), sag);
}

function curve(
  start: XYPosition,
  end: XYPosition,
  [leaves, enters]: [number, number],
  reach: number,
  sag: number,
): Curve {
  const first = { x: start.x + leaves * reach, y: start.y + sag };
  const second = { x: end.x + enters * reach, y: end.y + sag };
  const halfway = (axis: keyof XYPosition): number =>
    (start[axis] + 3 * first[axis] + 3 * second[axis] + end[axis]) / 8;
  return {
    path: `M${start.x},${start.y} C${first.x},${first.y} ${second.x},${second.y} ${end.x},${end.y}`,
    start,
    middle: { x: halfway('x'), y: halfway('y') },
  };
}
