import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { plainName, stemOf } from '../project/new-class';
import { capitalise, uniqueName } from '../text';
import { isEngineTypeName } from '../unreal/engine-types';
import { FACTS } from '../unreal/facts';
import { ENGINE_PARENTS } from './engine-classes';

/** Unreal ignores the prefix and the letter case when it compares class names, and file names have no prefix. */
const keyOf = (name: string): string => name.slice(1).toLowerCase();
const ENGINE_PARENT_KEYS = new Set([...ENGINE_PARENTS.keys()].map(keyOf));
const isReserved = (name: string): boolean => isEngineTypeName(name) || ENGINE_PARENT_KEYS.has(keyOf(name));

/** Turns "player record" into `APlayerRecord`. The result is empty if the name has no ASCII letters or digits. */
function validClassName({ name, base }: ProjectClass): string {
  const { prefix } = FACTS[base];
  const words =
    name
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .match(/[A-Za-z0-9_]+/g) ?? [];
  const joined = words.map(capitalise).join('');
  const stem = joined.replace(/^[AU](?=[A-Z0-9])/, '').slice(0, 80);
  return stem && prefix + stem;
}

/** Whether a class is meant to have C++ of its own. */
export const hasCode = ({ base, blueprint }: ProjectClass): boolean => base !== 'Backend' && !blueprint;

/**
 * The C++ name of each class: its own if the Unreal Header Tool accepts it, or else the closest valid name. A name that
 * the engine uses gets the project's name in front.
 */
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
    const own = validClassName(each) || plainName(project.name, each.base);
    const wanted = isReserved(own) ? own.charAt(0) + stemOf(project.name) + own.slice(1) : own;
    const name = uniqueName(wanted, (one) => taken.has(keyOf(one)) || isReserved(one));
    taken.add(keyOf(name));
    names.set(each, name);
  }
  return new Map(classes.map((each) => [each, names.get(each) ?? each.name]));
}
