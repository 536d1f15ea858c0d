import type { Edit } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { patched } from '../collections';
import { commonAncestor, lineageOf } from '../project/hierarchy';
import { newClass, plainName } from '../project/new-class';
import { uniqueName } from '../text';

/** A parent of all these classes, with the edits that make it if there is none yet. They must have one base. */
export function sharedParent(
  project: Project,
  classes: readonly ProjectClass[],
): { parent: ProjectClass; edits: Edit[] } | undefined {
  const [first] = classes;
  if (!first || classes.some(({ base }) => base !== first.base)) return undefined;
  const existing = commonAncestor(project, classes);
  if (existing) return { parent: existing, edits: [] };
  return newSharedParent(project, [first, ...classes.slice(1)]);
}

/**
 * A new parent of classes of one base, below the nearest ancestor that they already share. No class loses a parent, so
 * `children` has the ancestor of one that is further down.
 */
export function newSharedParent(
  project: Project,
  classes: readonly [ProjectClass, ...ProjectClass[]],
  typedName = '',
): { parent: ProjectClass; children: ProjectClass[]; edits: Edit[] } {
  const { base } = classes[0];
  const common = commonAncestor(project, classes);
  const above = common && classes.includes(common) ? common.parent : common?.id;
  const isTaken = (wanted: string): boolean => project.classes.some(({ name }) => name === wanted);
  const name = typedName.trim() || uniqueName(`${plainName(project.name, base)}Base`, isTaken);
  const parent = patched(newClass(project, base), { name, parent: above });
  const children = [
    ...new Set(classes.map((each) => lineageOf(project, each).find((one) => one.parent === above) ?? each)),
  ];
  const adoptions = children.map(({ id }): Edit => ({ type: 'change-class', change: { id, parent: parent.id } }));
  return { parent, children, edits: [{ type: 'add-class', class: parent }, ...adoptions] };
}
