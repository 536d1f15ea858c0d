import type { ProjectClass } from '../../schemas/project-class';
import { groupBy } from '../collections';
import { memoize } from '../memoize';
import { type Classes, classById } from './classes';

/** The class, then its parent, and so on up. */
export function lineageOf(project: Classes, projectClass: ProjectClass): ProjectClass[] {
  const lineage = new Set([projectClass]);
  for (const { parent } of lineage) lineage.add(classById(project, parent) ?? projectClass);
  return [...lineage];
}

const byParent = memoize((classes: Classes['classes']) => groupBy(classes, ({ parent }) => parent));

export function childrenOf({ classes }: Classes, { id }: ProjectClass): readonly ProjectClass[] {
  return byParent(classes).get(id) ?? [];
}

/** The class, then its children, then theirs. */
export function subtreeOf(project: Classes, projectClass: ProjectClass): ProjectClass[] {
  const subtree = new Set([projectClass]);
  for (const each of subtree) for (const child of childrenOf(project, each)) subtree.add(child);
  return [...subtree];
}

/** Whether a class is the one with this id, or derives from it. */
export function isA(project: Classes, projectClass: ProjectClass | undefined, id: string): boolean {
  return projectClass !== undefined && lineageOf(project, projectClass).some((each) => each.id === id);
}

/** The nearest class that all of these are or derive from. */
export function commonAncestor(project: Classes, [first, ...rest]: readonly ProjectClass[]): ProjectClass | undefined {
  return first && lineageOf(project, first).find(({ id }) => rest.every((each) => isA(project, each, id)));
}

/** A class's own value for a field, or else that of its nearest ancestor that has one. */
export function inherited<Field extends keyof ProjectClass>(
  project: Classes,
  projectClass: ProjectClass,
  field: Field,
): ProjectClass[Field] | undefined {
  return lineageOf(project, projectClass).find((each) => each[field] !== undefined)?.[field];
}

/** The classes that a component, widget, attribute set or ability is attached to. */
export function attachmentsOf(project: Classes, projectClass: ProjectClass): ProjectClass[] {
  return [inherited(project, projectClass, 'attachedTo')].flat().flatMap((id) => classById(project, id) ?? []);
}

/** The classes that are attached to this one, or to one of its ancestors. */
export function partsAttachedTo(project: Classes, projectClass: ProjectClass): ProjectClass[] {
  const lineage = lineageOf(project, projectClass);
  return project.classes.filter((each) => attachmentsOf(project, each).some((owner) => lineage.includes(owner)));
}
