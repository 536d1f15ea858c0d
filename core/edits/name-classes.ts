import type { Edit } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import { plainName } from '../project/new-class';

/** Renames the classes that are still named after the project's former name, unless the new name is taken. */
export function nameClassesAnew(project: Project, formerName: string): Edit[] {
  const taken = new Set(project.classes.map((each) => each.name));
  return project.classes.flatMap(({ id, base, name: old }): Edit[] => {
    const name = plainName(project.name, base);
    return old === plainName(formerName, base) && !taken.has(name)
      ? [{ type: 'change-class', change: { id, name } }]
      : [];
  });
}
