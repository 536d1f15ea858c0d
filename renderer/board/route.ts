import type { XYPosition } from '@xyflow/react';
import type { Box } from '../../schemas/project';

export interface Route {
  readonly path: string;
  readonly label: XYPosition;
}

const NEAR = 12;
const FAR = 25;
const NEIGHBOURLY = 60;

const along = (box: Box, fraction: number): number => box.x + box.width * fraction;

/** Builds a path that leaves `start` vertically, runs horizontally at `y`, and enters `end` vertically. */
function viaGutter(start: XYPosition, y: number, end: XYPosition): Route {
  const turn = Math.min(6, Math.abs(end.x - start.x) / 2);
  const across = Math.sign(end.x - start.x) * turn;
  const before = y - Math.sign(y - start.y) * turn;
  const after = y + Math.sign(end.y - y) * turn;
  return {
    path: `M${start.x},${start.y} V${before} Q${start.x},${y} ${start.x + across},${y} H${end.x - across} Q${end.x},${y} ${end.x},${after} V${end.y}`,
    label: { x: (start.x + end.x) / 2, y },
  };
}

/** Routes an arrow through the gutters, because the boxes are too close for it to pass between them. */
export function routeAround(from: Box, to: Box): Route {
  const isRightward = along(to, 0.5) >= along(from, 0.5);
  const towards = (fraction: number): number => (isRightward ? fraction : 1 - fraction);
  const distance = Math.max(to.x - along(from, 1), from.x - along(to, 1));
  if (to.y > from.y + from.height) {
    const start = { x: along(from, 0.5), y: from.y + from.height };
    const y = Math.max(to.y - (isRightward ? FAR + 4 : NEAR + 2), (start.y + to.y) / 2 - NEAR);
    return viaGutter(start, Math.min(y, to.y - 2), { x: along(to, towards(0.25)), y: to.y });
  }
  if (from.y > to.y + to.height) {
    const end = { x: along(to, towards(0.25)), y: to.y + to.height };
    return viaGutter({ x: along(from, 0.5), y: from.y }, (from.y + end.y) / 2, end);
  }
  const [fraction, rise] = distance < NEIGHBOURLY ? [0.75, NEAR] : [0.5, FAR];
  const start = { x: along(from, towards(fraction)), y: from.y };
  return viaGutter(start, Math.min(from.y, to.y) - rise, { x: along(to, towards(1 - fraction)), y: to.y });
}

/** Routes an arc from one box's title to the other's. The arc in the opposite direction bends differently. */
export function routeOver(from: Box, to: Box): Route {
  const start = { x: along(from, 0.5), y: from.y + 44 };
  const end = { x: along(to, 0.5), y: to.y + 44 };
  const bend = {
    x: (start.x + end.x) / 2 + (end.y - start.y) / 5,
    y: (start.y + end.y) / 2 + (end.x > start.x ? 70 : 150),
  };
  return {
    path: `M${start.x},${start.y} Q${bend.x},${bend.y} ${end.x},${end.y}`,
    label: { x: (start.x + 2 * bend.x + end.x) / 4, y: (start.y + 2 * bend.y + end.y) / 4 },
  };
}
