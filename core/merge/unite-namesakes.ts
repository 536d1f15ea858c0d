import { SIDES, type Side } from '../../schemas/conflict';
import type { Project } from '../../schemas/project';
import { groupBy, idsOf } from '../collections';
import { otherSide, type Versions } from './merge-values';

export type NewIds = ReadonlyMap<string, string>;

interface NamedList<Item> {
  listOf(project: Project): readonly Item[];
  /** Two items with the same key are taken for one. */
  keyOf(item: Item): string;
  withIds(project: Project, newIds: NewIds): Project;
}

/**
 * Ids are random, so two people who add the same class or map give it two ids. This makes them one, by giving the
 * item of `side` the other's id. It also follows an item that an earlier merge gave another id in this way.
 */
export function uniteNamesakes<Item extends { readonly id: string }>(
  given: Versions<Project>,
  side: Side,
  { listOf, keyOf, withIds }: NamedList<Item>,
): { projects: Versions<Project>; united: Item[] } {
  const onlyIn = (project: Project, ...others: Project[]): Item[] => {
    const elsewhere = idsOf(others.flatMap(listOf));
    return listOf(project).filter(({ id }) => !elsewhere.has(id));
  };
  const namesakes = (items: readonly Item[], candidates: readonly Item[]): NewIds => {
    const waiting = groupBy(candidates, keyOf);
    return new Map(
      items.flatMap((each) => {
        const namesake = waiting.get(keyOf(each))?.shift();
        return namesake ? [[each.id, namesake.id]] : [];
      }),
    );
  };

  let projects = given;
  for (const ahead of SIDES) {
    const { base, [otherSide(ahead)]: behind } = projects;
    const followed = namesakes(onlyIn(base, projects[ahead]), onlyIn(projects[ahead], base, behind));
    projects = { ...projects, base: withIds(base, followed), [otherSide(ahead)]: withIds(behind, followed) };
  }
  const { base, [side]: giving, [otherSide(side)]: keeping } = projects;
  const newIds = namesakes(onlyIn(giving, base, keeping), onlyIn(keeping, base, giving));
  return {
    projects: { ...projects, [side]: withIds(giving, newIds) },
    united: listOf(giving).filter(({ id }) => newIds.has(id)),
  };
}
