import type { Edit } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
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

  const isTaken = (wanted: string): boolean => project.classes.some(({ name }) => name === wanted);
  const name = uniqueName(`${plainName(project.name, first.base)}Base`, isTaken);
  const parent = { ...newClass(project, first.base), name };
  const roots = new Set(classes.map((each) => lineageOf(project, each).at(-1) ?? each));
  const adoptions = [...roots].map(({ id }): Edit => ({ type: 'change-class', change: { id, parent: parent.id } }));
  return { parent, edits: [{ type: 'add-class', class: parent }, ...adoptions] };
}
