import { message } from '../../../messages/translator';
import type { Project } from '../../../schemas/project';
import type { ProjectClass } from '../../../schemas/project-class';
import { classNameKey, closestName, hasCode, NOT_IN_ASSET_NAME } from '../../project/class-names';
import { uniqueName } from '../../text';
import type { Fix } from '../finding';

/** Gives a class the closest name that Unreal accepts and that no other class has. */
export function renameClass(project: Project, projectClass: ProjectClass): Fix {
  const { id } = projectClass;
  const taken = new Set(project.classes.filter((each) => each.id !== id).map((each) => classNameKey(each.name)));
  const isTaken = (name: string): boolean => taken.has(classNameKey(name));
  const assetName = !hasCode(projectClass) && projectClass.name.trim().replace(NOT_IN_ASSET_NAME, '_');
  const name = assetName ? uniqueName(assetName, isTaken) : closestName(project.name, projectClass, isTaken);
  return { label: message('fix.rename', { name }), edits: [{ type: 'change-class', change: { id, name } }] };
}
