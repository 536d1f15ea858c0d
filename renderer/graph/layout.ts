import { groupBy, sortedBy } from '../../core/collections';
import { type FlowNode, nodesOf, type Pin, type Wire } from '../../core/flow/flow';
import { FLOW_LANES, type FlowLane, LANE_OF, STAGES, type Stage } from '../../core/flow/hops';
import { clipped } from '../../formats/write/diagrams/columns';
import type { LayoutBox, LayoutPoint } from '../../schemas/project';

export const NODE = { width: 190, header: 42, foot: 5, gap: 20 };
const PIN = { padding: 8, line: 16, columns: 21 };
/** The gap between lanes holds a wire's label. */
const GAP = { column: 56, lane: 150, edge: 20 };
const EMPTY_LANE = 100;
/** Short columns may spread this far, so that their wires run level. */
const MIN_HEIGHT = 420;
const SWEEPS = 4;

export interface NodeBox extends FlowNode, LayoutBox {
  /** Counted from the left. */
  readonly column: number;
}

export interface GraphLayout {
  readonly nodes: readonly NodeBox[];
  readonly lanes: readonly { readonly lane: FlowLane; readonly x: number; readonly width: number }[];
  /** The left edge of each stage's column. A moved node's `x` is measured from it. */
  readonly columns: ReadonlyMap<Stage, number>;
  /** Where each node is unless someone has moved it. The next layout starts from these. */
  readonly tops: ReadonlyMap<string, number>;
  readonly width: number;
  readonly height: number;
}

/** Where a person put a node, measured from its column. */
type MovedTo = (node: FlowNode) => LayoutPoint | undefined;

export const linesOf = ({ title }: Pin): number => (clipped(title, PIN.columns) === title ? 1 : 2);
export const heightOfPin = (pin: Pin): number => PIN.padding + PIN.line * linesOf(pin);

const heightOfPins = (pins: readonly Pin[]): number => pins.reduce((sum, pin) => sum + heightOfPin(pin), 0);
const heightOf = ({ pins }: FlowNode): number => NODE.header + heightOfPins(pins) + NODE.foot;

/** Each pin's node, and the distance from that node's top to the middle of the pin. */
export function portsOf<Node extends FlowNode>(nodes: readonly Node[]): Map<string, { node: Node; offset: number }> {
  const ports = new Map<string, { node: Node; offset: number }>();
  for (const node of nodes) {
    let top = NODE.header;
    for (const pin of node.pins) {
      ports.set(pin.id, { node, offset: top + heightOfPin(pin) / 2 });
      top += heightOfPin(pin);
    }
  }
  return ports;
}

/**
 * Gives each stage a column. A node of the `previous` layout keeps its place unless a neighbour grows into it, and a
 * new one takes the free place nearest to what it is wired to.
 */
export function layOut(
  pins: readonly Pin[],
  wires: readonly Wire[],
  previous?: GraphLayout,
  movedTo: MovedTo = () => undefined,
): GraphLayout {
  const rows = new Map(previous?.nodes.flatMap((node) => node.pins).map(({ id }, index) => [id, index]));
  const nodes = nodesOf(sortedBy(pins, ({ id }) => rows.get(id) ?? rows.size));
  // Inputs stand apart from the rest of their lane only if they lead to it.
  const isSplit = wires.some(({ source, target }) => source.stage === 'input' && target.stage === 'request');
  const leaderOf = (stage: Stage): Stage => (stage === 'request' && !isSplit ? 'input' : stage);
  const byStage = groupBy(nodes, ({ stage }) => leaderOf(stage));
  const stacks = STAGES.map((stage) => byStage.get(stage) ?? []);
  const levelOf = leveller(nodes, wires);
  const start = previous?.tops ?? withoutCovered(freshTops(stacks, levelOf), stacks, movedTo);
  const tops = keptTops(stacks, levelOf, start, movedTo);
  const { lanes, lefts, width } = columnsFor(new Set(byStage.keys()));
  const columns = new Map(STAGES.map((stage) => [stage, lefts.get(leaderOf(stage)) ?? 0]));
  const boxes = nodes.map((node): NodeBox => {
    const { x, y } = movedTo(node) ?? { x: 0, y: tops.get(node.key) ?? 0 };
    const point = keptInLane({ lanes }, node, { x: x + (columns.get(node.stage) ?? 0), y });
    return {
      ...node,
      ...point,
      column: STAGES.indexOf(leaderOf(node.stage)),
      width: NODE.width,
      height: heightOf(node),
    };
  });
  return {
    nodes: boxes,
    lanes,
    columns,
    tops,
    width,
    height: Math.max(0, ...boxes.map(({ y, height }) => y + height)),
  };
}

/** A lane says on which machine a node runs, so a node cannot leave it. */
export function keptInLane(
  { lanes }: Pick<GraphLayout, 'lanes'>,
  { stage }: FlowNode,
  { x, y }: LayoutPoint,
): LayoutPoint {
  const { x: left = 0, width = NODE.width } = lanes.find(({ lane }) => lane === LANE_OF[stage]) ?? {};
  return { x: Math.max(left, Math.min(x, left + width - NODE.width)), y: Math.max(0, y) };
}

function columnsFor(used: ReadonlySet<Stage>): Pick<GraphLayout, 'lanes' | 'width'> & { lefts: Map<Stage, number> } {
  const lefts = new Map<Stage, number>();
  let x = 0;
  const lanes = FLOW_LANES.map((lane, index) => {
    const stages = STAGES.filter((stage) => LANE_OF[stage] === lane && used.has(stage));
    const [before, after] = [index === 0 ? GAP.edge : GAP.lane / 2, lane === 'viewers' ? GAP.edge * 2 : GAP.lane / 2];
    for (const [at, stage] of stages.entries()) lefts.set(stage, x + before + at * (NODE.width + GAP.column));
    const filled = stages.length > 0 ? stages.length * (NODE.width + GAP.column) - GAP.column : EMPTY_LANE;
    const box = { lane, x, width: before + filled + after };
    x += box.width;
    return box;
  });
  return { lanes, lefts, width: x };
}

type Tops = Map<string, number>;
/** The top at which a node's wires would run most nearly level, if it is wired to a node that has a place. */
type Leveller = (node: FlowNode, tops: Tops) => number | undefined;

function leveller(nodes: readonly FlowNode[], wires: readonly Wire[]): Leveller {
  const ports = portsOf(nodes);
  const pulls = wires.flatMap(({ source, target }) => {
    const [one, other] = [ports.get(source.id), ports.get(target.id)];
    if (!one || !other || one.node === other.node) return [];
    return [
      { near: one, far: other },
      { near: other, far: one },
    ];
  });
  const byNode = groupBy(pulls, ({ near }) => near.node);
  return (node, tops) => {
    const levels = (byNode.get(node) ?? []).flatMap(({ near, far }) => {
      const top = tops.get(far.node.key);
      return top === undefined ? [] : top + far.offset - near.offset;
    });
    return levels.length > 0 ? levels.reduce((sum, each) => sum + each) / levels.length : undefined;
  };
}

/** Puts a column's nodes as near to the wanted tops as they can be without overlapping, and above `bottom`. */
function stack(nodes: readonly FlowNode[], wanted: (node: FlowNode) => number, bottom: number, tops: Tops): void {
  const wishes = new Map(nodes.map((node) => [node, wanted(node)]));
  const ordered = sortedBy(nodes, (node) => wishes.get(node) ?? 0);
  let free = 0;
  for (const node of ordered) {
    const top = Math.round(Math.max(free, wishes.get(node) ?? 0));
    tops.set(node.key, top);
    free = top + heightOf(node) + NODE.gap;
  }
  let limit = bottom;
  for (const node of ordered.reverse()) {
    const top = Math.min(tops.get(node.key) ?? 0, limit - heightOf(node));
    tops.set(node.key, top);
    limit = top - NODE.gap;
  }
}

function freshTops(stacks: readonly (readonly FlowNode[])[], levelOf: Leveller): Tops {
  const tops: Tops = new Map();
  const heights = stacks.map((nodes) => nodes.reduce((sum, node) => sum + heightOf(node) + NODE.gap, -NODE.gap));
  const bottom = Math.max(MIN_HEIGHT, ...heights);
  for (const nodes of stacks) stack(nodes, () => 0, bottom, tops);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const nodes of sweep % 2 === 0 ? stacks.toReversed() : stacks) {
      const wired = nodes.filter((node) => levelOf(node, tops) !== undefined);
      const below = Math.max(0, ...wired.map((node) => (levelOf(node, tops) ?? 0) + 1));
      stack(nodes, (node) => levelOf(node, tops) ?? below, bottom, tops);
    }
  }
  const highest = Math.min(...tops.values());
  return new Map([...tops].map(([key, top]) => [key, top - highest]));
}

/** A fresh layout knows nothing of the nodes that were moved, so a node that one of them would cover needs a new place. */
function withoutCovered(tops: Tops, stacks: readonly (readonly FlowNode[])[], movedTo: MovedTo): Tops {
  const covers = (moved: FlowNode, node: FlowNode): boolean => {
    const [point, top = 0] = [movedTo(moved), tops.get(node.key)];
    if (!point || Math.abs(point.x) >= NODE.width) return false;
    return point.y < top + heightOf(node) && top < point.y + heightOf(moved);
  };
  const covered = stacks.flatMap((nodes) => {
    const moved = nodes.filter(movedTo);
    return nodes.filter((node) => !moved.includes(node) && moved.some((each) => covers(each, node)));
  });
  return new Map([...tops].filter(([key]) => !covered.some((node) => node.key === key)));
}

function keptTops(
  stacks: readonly (readonly FlowNode[])[],
  levelOf: Leveller,
  previous: ReadonlyMap<string, number>,
  movedTo: MovedTo,
): Tops {
  const tops: Tops = new Map();
  for (const nodes of stacks) {
    const known = nodes.filter(({ key }) => previous.has(key));
    stack(known, ({ key }) => previous.get(key) ?? 0, Infinity, tops);
  }
  for (const nodes of stacks) {
    for (const node of nodes.filter(({ key }) => !tops.has(key))) {
      const taken = nodes.flatMap((other) =>
        [tops.get(other.key), movedTo(other)?.y].flatMap((top) =>
          top === undefined || other === node
            ? []
            : { from: top - NODE.gap - heightOf(node), to: top + heightOf(other) + NODE.gap },
        ),
      );
      const wanted = Math.max(0, Math.round(levelOf(node, tops) ?? 0));
      const free = [wanted, ...taken.flatMap(({ from, to }) => [from, to])].filter(
        (top) => top >= 0 && taken.every(({ from, to }) => top <= from || top >= to),
      );
      tops.set(node.key, sortedBy(free, (top) => Math.abs(top - wanted))[0] ?? 0);
    }
  }
  return tops;
}
