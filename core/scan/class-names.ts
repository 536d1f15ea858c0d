import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { newClass } from '../project/new-class';
import { capitalise, uniqueName } from '../text';
import { FACTS } from '../unreal/facts';
import { ENGINE_PARENTS } from './engine-classes';

/** Unreal ignores the prefix and the letter case when it compares class names, and file names have no prefix. */
const keyOf = (name: string): string => name.slice(1).toLowerCase();
/** A header with one of the last few names would hide the engine's, or could not exist on Windows. */
const RESERVED = [
  ...[...ENGINE_PARENTS.keys()].map(keyOf),
  'object',
  'world',
  'coreminimal',
  'con',
  'prn',
  'aux',
  'nul',
];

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

/** The C++ name of each class: its own if the Unreal Header Tool accepts it, or else the closest valid name. */
export function classNamesOf(project: Pick<Project, 'name' | 'classes'>): Map<ProjectClass, string> {
  const taken = new Set(RESERVED);
  const names = new Map<ProjectClass, string>();
  const classes = project.classes.filter(hasCode);
  // Names that are already valid are reserved first, so that a corrected name never takes one of them.
  for (const each of [...classes.filter((one) => validClassName(one) === one.name), ...classes]) {
    if (names.has(each)) continue;
    const own = validClassName(each);
    const wanted = own && !RESERVED.includes(keyOf(own)) ? own : newClass({ ...project, classes: [] }, each.base).name;
    const name = uniqueName(wanted, (one) => taken.has(keyOf(one)));
    taken.add(keyOf(name));
    names.set(each, name);
  }
  return new Map(classes.map((each) => [each, names.get(each) ?? each.name]));
}
