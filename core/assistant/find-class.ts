import { BASES, type Base } from '../../schemas/base';
import type { ProjectClass } from '../../schemas/project-class';
import { isAi } from '../project/class-facts';
import { classNameKey } from '../project/class-names';
import type { Classes } from '../project/classes';
import { ENGINE_PARENTS } from '../unreal/engine-parents';
import { looseKey } from './proposal';

const BASES_BY_WORD = new Map<string, Base>([
  ...[...ENGINE_PARENTS].flatMap(([name, base]) =>
    [name, name.slice(1)].map((each) => [looseKey(each), base] as const),
  ),
  ...BASES.flatMap((base) => [base, `U${base}`].map((each) => [looseKey(each), base] as const)),
  ['widget', 'UserWidget'],
  ['component', 'ActorComponent'],
]);

/** The base that a word means, such as `PlayerState` for `APlayerState` and `ActorComponent` for `USceneComponent`. */
export const baseNamed = (word: string | undefined): Base | undefined => BASES_BY_WORD.get(looseKey(word ?? ''));

export const nameKeyOf = (name: string): string => looseKey(classNameKey(name));

/** The classes that a word may mean: by id, by name, or by base. With more than one, the word is not clear. */
export function classesNamed(project: Classes, word: string): ProjectClass[] {
  const [loose, nameKey, base] = [looseKey(word), nameKeyOf(word), baseNamed(word)];
  const readings: ((each: ProjectClass) => boolean)[] = [
    ({ id }) => id === word,
    ({ name }) => name === word,
    ({ assistant }) => assistant?.id === word,
    ({ name }) => nameKeyOf(name) === nameKey || looseKey(name) === loose,
    ({ id }) => looseKey(id) === loose,
    (each) => [base, `${base}Base`].includes(each.base) && (base === 'AIController' || !isAi(project, each)),
  ];
  for (const isMeant of readings) {
    const meant = project.classes.filter(isMeant);
    if (meant.length > 0) return meant;
  }
  return [];
}
