import type { XYPosition } from '@xyflow/react';

export const NODE = { width: 232, height: 156 };
const BEND = 56;
const LOOP = { width: 50, height: 76 };
const CLEARANCE = 5;
/** Arrows that are longer than this cross the ring, and each other. */
const ACROSS = 640;

/** The centre of a map's node. On a ring no arrow passes through a third map, and drawing one moves nothing. */
export function centreOf(index: number, count: number): XYPosition {
  const angle = (Math.PI * (2 * index - 1)) / count - Math.PI / 2;
  return { x: Math.cos(angle) * Math.max(260, count * 98), y: Math.sin(angle) * Math.max(220, count * 70) };
}

export interface ArrowRoute {
  readonly path: string;
  readonly label: XYPosition;
}

/** An arrow bends to its left, so that the one coming back lies apart from it. */
export function routeBetween(from: XYPosition, to: XYPosition): ArrowRoute {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  if (length === 0) return loopAt(from);
  // Labels are wide, so two steep arrows need more room between them than two level ones.
  const bend = BEND * (1 + Math.abs(dy) / length);
  const via = { x: from.x + dx / 2 + (dy / length) * bend, y: from.y + dy / 2 - (dx / length) * bend };
  const [start, end] = [borderTowards(from, via), borderTowards(to, via)];
  const at = length > ACROSS ? 0.3 : 0.5;
  const along = (axis: 'x' | 'y'): number =>
    (1 - at) ** 2 * start[axis] + 2 * at * (1 - at) * via[axis] + at ** 2 * end[axis];
  return {
    path: `M${start.x},${start.y} Q${via.x},${via.y} ${end.x},${end.y}`,
    label: { x: along('x'), y: along('y') },
  };
}

function borderTowards(centre: XYPosition, { x, y }: XYPosition): XYPosition {
  const [dx, dy] = [x - centre.x, y - centre.y];
  const part = Math.min((NODE.width / 2 + CLEARANCE) / Math.abs(dx), (NODE.height / 2 + CLEARANCE) / Math.abs(dy));
  return { x: centre.x + dx * part, y: centre.y + dy * part };
}

/** A loop lies outside the ring. */
function loopAt({ x, y }: XYPosition): ArrowRoute {
  const outwards = y > 1 ? 1 : -1;
  const edge = y + outwards * (NODE.height / 2 + CLEARANCE);
  const far = edge + outwards * LOOP.height;
  return {
    path: `M${x + LOOP.width},${edge} C${x + 2 * LOOP.width},${far} ${x - 2 * LOOP.width},${far} ${x - LOOP.width},${edge}`,
    label: { x, y: edge + outwards * LOOP.height * 0.75 },
  };
}
