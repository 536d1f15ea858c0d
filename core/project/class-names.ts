import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { capitalise, uniqueName } from '../text';
import { ENGINE_PARENTS } from '../unreal/engine-parents';
import { isEngineTypeName } from '../unreal/engine-types';
import { FACTS } from '../unreal/facts';
import { plainName, stemOf } from './new-class';

/** Unreal ignores the prefix and the letter case when it compares class names, and file names have no prefix. */
const keyOf = (name: string): string => name.slice(1).toLowerCase();
const ENGINE_PARENT_KEYS = new Set([...ENGINE_PARENTS.keys()].map(keyOf));
export const isReserved = (name: string): boolean => isEngineTypeName(name) || ENGINE_PARENT_KEYS.has(keyOf(name));

/** The A or U that a name starts with, if any. "AIDirector" and "UIManager" start with an abbreviation instead. */
export const prefixOf = (name: string): string => /^[AU](?=[A-Z0-9])(?!I[A-Z])/.exec(name)?.[0] ?? '';

/** What Unreal compares of a name that a person typed, with or without its prefix. */
export const classNameKey = (name: string): string => name.slice(prefixOf(name).length).toLowerCase();

/** Turns "player record" into `APlayerRecord`. The result is empty if the name has no ASCII letters or digits. */
function validClassName({ name, base }: ProjectClass): string {
  const { prefix } = FACTS[base];
  const words =
    name
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .match(/[A-Za-z0-9_]+/g) ?? [];
  const joined = words.map(capitalise).join('');
  const stem = joined.replace(prefix === 'F' ? /^[AUF](?=[A-Z0-9])/ : /^[AU](?=[A-Z0-9])/, '').slice(0, 80);
  return stem && prefix + stem;
}

/** The valid C++ name that is closest to a class's own. A name that the engine uses gets the project's name in front. */
export function closestName(
  projectName: string,
  projectClass: ProjectClass,
  isTaken: (name: string) => boolean,
): string {
  const own = validClassName(projectClass) || plainName(projectName, projectClass.base);
  const wanted = isReserved(own) ? own.charAt(0) + stemOf(projectName) + own.slice(1) : own;
  return uniqueName(wanted, (name) => isTaken(name) || isReserved(name));
}

/** A Blueprint's name may be in any language, but the editor forbids these in the name of an asset. */
export const NOT_IN_ASSET_NAME = /[\s"',/.:|&!~@#(){}[\]=;^%$`\\*?<>]+/g;

/** Whether a class is meant to have C++ of its own. */
export const hasCode = ({ base, blueprint }: ProjectClass): boolean => base !== 'Backend' && !blueprint;

/** The C++ name of each class: its own if the Unreal Header Tool accepts it, or else the closest valid name. */
export function classNamesOf(project: Pick<Project, 'name' | 'classes'>): Map<ProjectClass, string> {
  const taken = new Set<string>();
  const names = new Map<ProjectClass, string>();
  const classes = project.classes.filter(hasCode);
  // Names that are already valid are reserved first, so that a corrected name never takes one of them.
  for (const each of [
    ...classes.filter((one) => validClassName(one) === one.name && !isReserved(one.name)),
    ...classes,
  ]) {
    if (names.has(each)) continue;
    const name = closestName(project.name, each, (one) => taken.has(keyOf(one)));
    taken.add(keyOf(name));
    names.set(each, name);
  }
  return new Map(classes.map((each) => [each, names.get(each) ?? each.name]));
}
