import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { FACTS } from '../framework/facts';
import { newClass } from '../project/new-class';
import { capitalised } from '../text/capitalised';
import { numberedApart } from '../text/numbered-apart';
import { ENGINE_PARENTS } from './engine-parents';

/** Unreal knows a class, and names its files, without the prefix and without case. */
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

/** `APlayerRecord`, from "player record". Empty where the name has no ASCII to go by. */
function mended({ name, base }: ProjectClass): string {
  const { prefix } = FACTS[base];
  const words =
    name
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .match(/[A-Za-z0-9_]+/g) ?? [];
  const joined = words.map(capitalised).join('');
  const stem = joined.replace(/^[AU](?=[A-Z0-9])/, '').slice(0, 80);
  return stem && prefix + stem;
}

/** Whether a class is meant to have C++ of its own. */
export const hasCode = ({ base, blueprint }: ProjectClass): boolean => base !== 'Backend' && !blueprint;

/** For each class that has C++: its name where the header tool takes that, else the nearest one that it does. */
export function classNamesOf(project: Pick<Project, 'name' | 'classes'>): Map<ProjectClass, string> {
  const taken = new Set(RESERVED);
  const names = new Map<ProjectClass, string>();
  const classes = project.classes.filter(hasCode);
  // A name that needs no mending is claimed first, so that a mended one never displaces it.
  for (const each of [...classes.filter((one) => mended(one) === one.name), ...classes]) {
    if (names.has(each)) continue;
    const own = mended(each);
    const wanted = own && !RESERVED.includes(keyOf(own)) ? own : newClass({ ...project, classes: [] }, each.base).name;
    const name = numberedApart(wanted, (one) => taken.has(keyOf(one)));
    taken.add(keyOf(name));
    names.set(each, name);
  }
  return new Map(classes.map((each) => [each, names.get(each) ?? each.name]));
}
