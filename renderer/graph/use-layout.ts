import { useMemo } from 'react';
import { create } from 'zustand';
import { featureKey, type GameFeature } from '../../core/flow/features';
import type { FlowNode } from '../../core/flow/flow';
import { classById } from '../../core/project/classes';
import { type MovedNode, movedNodeKey, movedNodesOf, storeMovedNodes } from '../../core/project/graph-layout';
import type { LayoutPoint } from '../../schemas/project';
import { currentProject, edit, useProject } from '../store/project';
import { type GraphLayout, keptInLane, layOut } from './layout';
import type { ShownGraph } from './shown-graph';

/** The last layout, which the next one of the same graph starts from. */
let last: { readonly key: string; readonly layout: GraphLayout } | undefined;

interface Unsaved {
  /** Positions that the project has no name for: of the unplaced cards' node, or in the graph of a selection. */
  readonly points: ReadonlyMap<string, LayoutPoint>;
  /** Counts the times that the nodes were laid out afresh. */
  readonly round: number;
}

const useUnsaved = create<Unsaved>(() => ({ points: new Map(), round: 0 }));

function slotOf(feature: GameFeature, { stage, projectClass }: FlowNode): Omit<MovedNode, 'point'> | undefined {
  const isSaved = feature.by !== 'cards' && projectClass && classById(currentProject(), projectClass.id);
  return isSaved ? { classId: projectClass.id, slot: `${stage} ${featureKey(feature)}` } : undefined;
}

export function useLayout(graph: ShownGraph): GraphLayout {
  const graphLayout = useProject((project) => project.graphLayout);
  const { points, round } = useUnsaved();
  return useMemo(() => {
    const saved = movedNodesOf({ graphLayout });
    const movedTo = (node: FlowNode): LayoutPoint | undefined => {
      const slot = slotOf(graph.feature, node);
      return slot ? saved.get(movedNodeKey(slot))?.point : points.get(graph.key + node.key);
    };
    const key = `${graph.key} ${graph.showsUnlinked} ${round}`;
    const previous = last?.key === key ? last.layout : undefined;
    last = { key, layout: layOut(graph.pins, [...graph.wires, ...graph.offers], previous, movedTo) };
    return last.layout;
  }, [graph, graphLayout, points, round]);
}

/** Moves with the same `gesture` are one undo step. */
export function moveNode(
  graph: ShownGraph,
  layout: GraphLayout,
  node: FlowNode,
  to: LayoutPoint,
  gesture?: object,
): void {
  const { x, y } = keptInLane(layout, node, to);
  const point = { x: Math.round(x - (layout.columns.get(node.stage) ?? 0)), y: Math.round(y) };
  const slot = slotOf(graph.feature, node);
  if (slot) {
    const nodes = movedNodesOf(currentProject()).set(movedNodeKey(slot), { ...slot, point });
    edit(storeMovedNodes([...nodes.values()]), gesture);
  } else useUnsaved.setState(({ points }) => ({ points: new Map(points).set(graph.key + node.key, point) }));
}

/** Forgets where a feature's nodes were, and lays them out afresh. */
export function tidy(feature: GameFeature): void {
  const isOwn = ({ slot }: MovedNode): boolean => slot.slice(slot.indexOf(' ') + 1) === featureKey(feature);
  edit(storeMovedNodes([...movedNodesOf(currentProject()).values()].filter((node) => !isOwn(node))));
  useUnsaved.setState(({ round }) => ({ points: new Map(), round: round + 1 }));
}
