import type { Box } from '../../schemas/project';

export interface Route {
  readonly path: string;
  readonly label: Point;
}

interface Point {
  readonly x: number;
  readonly y: number;
}

const NEAR = 12;
const FAR = 25;
const NEIGHBOURLY = 60;

const along = (box: Box, share: number): number => box.x + box.width * share;

/** Out of one box, along a gutter at this height, and into the other. */
function viaGutter(start: Point, y: number, end: Point): Route {
  const turn = Math.min(6, Math.abs(end.x - start.x) / 2);
  const across = Math.sign(end.x - start.x) * turn;
  const before = y - Math.sign(y - start.y) * turn;
  const after = y + Math.sign(end.y - y) * turn;
  return {
    path: `M${start.x},${start.y} V${before} Q${start.x},${y} ${start.x + across},${y} H${end.x - across} Q${end.x},${y} ${end.x},${after} V${end.y}`,
    label: { x: (start.x + end.x) / 2, y },
  };
}

/** An arrow that keeps to the gutters, since the boxes stand too close for one to pass between them. */
export function routeAround(from: Box, to: Box): Route {
  const isRightward = along(to, 0.5) >= along(from, 0.5);
  const towards = (share: number): number => (isRightward ? share : 1 - share);
  const apart = Math.max(to.x - along(from, 1), from.x - along(to, 1));
  if (to.y > from.y + from.height) {
    const start = { x: along(from, 0.5), y: from.y + from.height };
    const y = Math.max(to.y - (isRightward ? FAR + 4 : NEAR + 2), (start.y + to.y) / 2 - NEAR);
    return viaGutter(start, Math.min(y, to.y - 2), { x: along(to, towards(0.25)), y: to.y });
  }
  if (from.y > to.y + to.height) {
    const end = { x: along(to, towards(0.25)), y: to.y + to.height };
    return viaGutter({ x: along(from, 0.5), y: from.y }, (from.y + end.y) / 2, end);
  }
  const [share, rise] = apart < NEIGHBOURLY ? [0.75, NEAR] : [0.5, FAR];
  const start = { x: along(from, towards(share)), y: from.y };
  return viaGutter(start, Math.min(from.y, to.y) - rise, { x: along(to, towards(1 - share)), y: to.y });
}

/** A bow from one box's title to the other's, over whatever is between. The way back bows to the other side. */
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
