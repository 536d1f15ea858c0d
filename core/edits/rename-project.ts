import type { Project } from '../../schemas/project';
import { plainName } from '../project/new-class';
import type { Edit } from './edit';

/** Classes that are still named after the project follow it, unless another class has that name already. */
export function renameProject(project: Project, name: string): Edit[] {
  const taken = new Set(project.classes.map((each) => each.name));
  const renamed = project.classes.flatMap(({ id, base, name: old }): Edit[] => {
    const next = plainName(name, base);
    return old === plainName(project.name, base) && !taken.has(next)
      ? [{ type: 'change-class', change: { id, name: next } }]
      : [];
  });
  return [{ type: 'change-settings', change: { name } }, ...renamed];
}
