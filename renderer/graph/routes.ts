import { groupBy, sortedBy } from '../../core/collections';
import type { Wire } from '../../core/flow/flow';
import { LANE_OF } from '../../core/flow/hops';
import type { LayoutPoint } from '../../schemas/project';
import { NODE, type NodeBox, portsOf } from './layout';

export interface Route {
  readonly path: string;
  readonly label: LayoutPoint;
  /** It does not run from left to right, so it needs an arrowhead. */
  readonly turnsBack: boolean;
}

const LABEL = { width: 100, height: 23, lead: 16 };
/** The button that accepts an offer. */
const DOT = 20;
const CLEARANCE = NODE.gap / 2;
/** Where on its curve a dot may sit, the best first. */
const DOT_POSITIONS = [0.5, 0.35, 0.65, 0.22, 0.78];

/** A wire has a label that is always shown if it crosses the network or has a problem. */
export const isLabelled = ({ hop, finding }: Wire): boolean => finding !== undefined || (hop ?? 'local') !== 'local';

/** Routes each wire through the gaps between the nodes, and keeps the labels off each other. */
export function routesOf(nodes: readonly NodeBox[], wires: readonly Wire[]): Map<string, Route> {
  const ports = portsOf(nodes);
  const columns = groupBy(nodes, ({ column }) => column);
  const taken: Label[] = [];
  const routes = new Map<string, Route>();
  // Each pin's first label gets the place beside it before any pin's second does.
  const labelled = groupBy(wires.filter(isLabelled), ({ source }) => source.id);
  const turnOf = (wire: Wire): number =>
    isLabelled(wire) ? (labelled.get(wire.source.id)?.indexOf(wire) ?? 0) : wires.length;
  for (const wire of sortedBy(wires, turnOf)) {
    const [from, to] = [ports.get(wire.source.id), ports.get(wire.target.id)];
    if (!from || !to) continue;
    const [first, last] = [from.node.column, to.node.column];
    const start = { x: from.node.x + (last < first ? 0 : NODE.width), y: from.node.y + from.offset };
    const end = { x: to.node.x + (last > first ? 0 : NODE.width), y: to.node.y + to.offset };
    if (first === last) {
      routes.set(wire.key, bracket(start, end));
      continue;
    }
    const passed = sortedBy([...columns], ([at]) => at * Math.sign(last - first))
      .filter(([at]) => (at - first) * (at - last) < 0)
      .map(([, boxes]) => boxes);
    const curves = curvesPast(passed, start, end);
    // The label goes in the gap where the wire leaves its lane.
    const inLane = passed.filter(([box]) => box && LANE_OF[box.stage] === LANE_OF[from.node.stage]).length;
    const at = Math.min(inLane, curves.length - 1);
    const crossing = curves[at] ?? [start, end];
    const hasRoom = isLabelled(wire) && crossing[1].x - crossing[0].x > LABEL.lead + LABEL.width;
    const spots = hasRoom ? spotsBeside(crossing[0]) : spotsAlong(crossing);
    const isFree = (spot: Label): boolean => !taken.some((other) => collides(spot, other));
    const label = spots.find(isFree) ?? spots[0] ?? { ...start, width: 0 };
    if (isLabelled(wire) || wire.hop === undefined) taken.push(label);
    const drawn = hasRoom ? curves.toSpliced(at, 1, ...curvesThrough(label, crossing)) : curves;
    routes.set(wire.key, { path: pathOf(drawn), label, turnsBack: last < first });
  }
  return routes;
}

type Curve = readonly [from: LayoutPoint, to: LayoutPoint];

/** One curve for each gap between columns. The wire runs level from each to the next. */
function curvesPast(columns: readonly (readonly NodeBox[])[], start: LayoutPoint, end: LayoutPoint): Curve[] {
  const curves: Curve[] = [];
  let from = start;
  for (const boxes of columns) {
    const isFree = (y: number): boolean =>
      boxes.every((box) => y <= box.y - CLEARANCE || y >= box.y + box.height + CLEARANCE);
    const gaps = boxes.flatMap(({ y, height }) => [y - CLEARANCE, y + height + CLEARANCE]);
    const detour = (y: number): number => Math.abs(y - from.y) + Math.abs(y - end.y);
    const [y = from.y] = sortedBy([from.y, end.y, ...gaps].filter(isFree), detour);
    const sides = [Math.min(...boxes.map(({ x }) => x)), Math.max(...boxes.map(({ x }) => x)) + NODE.width];
    const [entry = 0, exit = 0] = end.x > start.x ? sides : sides.reverse();
    curves.push([from, { x: entry, y }]);
    from = { x: exit, y };
  }
  return [...curves, [from, end]];
}

function pathOf(curves: readonly Curve[]): string {
  const parts = curves.map(([from, to], index) => {
    const middle = (from.x + to.x) / 2;
    return `${index === 0 ? 'M' : 'L'}${from.x},${from.y} C${middle},${from.y} ${middle},${to.y} ${to.x},${to.y}`;
  });
  return parts.join(' ');
}

interface Label extends LayoutPoint {
  readonly width: number;
}

/** Wires meet at what they lead to, so a label stands beside the pin that its wire leaves. */
function spotsBeside({ x, y }: LayoutPoint): Label[] {
  return [0, 1, -1, 2, -2, 3, -3, 4, 5, 6].map((rows) => ({
    x: x + LABEL.lead + LABEL.width / 2,
    y: y + rows * LABEL.height,
    width: LABEL.width,
  }));
}

function curvesThrough({ x, y, width }: Label, [from, to]: Curve): Curve[] {
  return [
    [from, { x: x - width / 2 + LABEL.lead, y }],
    [{ x: x + width / 2 - LABEL.lead, y }, to],
  ];
}

function spotsAlong([from, to]: Curve): Label[] {
  return DOT_POSITIONS.map((at) => ({
    x: from.x + (to.x - from.x) * (1.5 * at * (1 - at) + at ** 3),
    y: from.y + (to.y - from.y) * at * at * (3 - 2 * at),
    width: DOT,
  }));
}

const collides = (one: Label, other: Label): boolean =>
  Math.abs(one.x - other.x) < (one.width + other.width) / 2 && Math.abs(one.y - other.y) < DOT;

/** A wire within one column leaves and returns on the right. */
function bracket(start: LayoutPoint, end: LayoutPoint): Route {
  const x = Math.max(start.x, end.x) + Math.min(52, 28 + Math.abs(end.y - start.y) / 10);
  return {
    path: `M${start.x},${start.y} C${x},${start.y} ${x},${end.y} ${end.x + 6},${end.y}`,
    label: { x: x - 8, y: (start.y + end.y) / 2 },
    turnsBack: true,
  };
}
