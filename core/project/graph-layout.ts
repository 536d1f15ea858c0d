import type { Edit } from '../../schemas/edit';
import type { LayoutPoint, Project } from '../../schemas/project';
import { groupBy, patched, unlessEmpty } from '../collections';
import { classById } from './classes';

/** Where someone put one of a class's nodes in a feature's graph. */
export interface MovedNode {
  readonly classId: string;
  /** Its stage and its feature. */
  readonly slot: string;
  readonly point: LayoutPoint;
}

export const movedNodeKey = ({ classId, slot }: Omit<MovedNode, 'point'>): string => JSON.stringify([classId, slot]);

export function movedNodesOf({ graphLayout = {} }: Pick<Project, 'graphLayout'>): Map<string, MovedNode> {
  const nodes = Object.entries(graphLayout).flatMap(([classId, points]) =>
    Object.entries(points).map(([slot, point]) => ({ classId, slot, point })),
  );
  return new Map(nodes.map((node) => [movedNodeKey(node), node]));
}

export function graphLayoutOf(nodes: readonly MovedNode[]): Project['graphLayout'] {
  const byClass = [...groupBy(nodes, ({ classId }) => classId)];
  return unlessEmpty(
    Object.fromEntries(
      byClass.map(([id, own]) => [id, Object.fromEntries(own.map(({ slot, point }) => [slot, point]))]),
    ),
  );
}

export function storeMovedNodes(nodes: readonly MovedNode[]): Edit {
  return { type: 'change-settings', change: { graphLayout: graphLayoutOf(nodes) ?? null } };
}

/** A position means nothing once its class is gone. */
export function withoutStrayNodes(project: Project): Project {
  if (!project.graphLayout) return project;
  const kept = [...movedNodesOf(project).values()].filter(({ classId }) => classById(project, classId));
  return patched(project, { graphLayout: graphLayoutOf(kept) });
}
