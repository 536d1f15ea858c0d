import { ENGINE_PARENTS } from '../../../core/code/engine-parents';
import type { CodeClass } from '../../../core/code/scan';
import { groupBy } from '../../../core/group-by';
import type { Source } from './read-source';

/** No real chain of parents is this long; one that is has a loop. */
const MAX_ANCESTORS = 64;

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** Joins each class to its functions and its parents, across modules and plugins. */
export function linkSources(sources: readonly Source[]): CodeClass[] {
  const classes = sources
    .flatMap((source) => source.classes)
    .map((each) => ({ ...each, definitions: [...each.definitions] }));
  const byName = groupBy(classes.keys(), (index) => classes[index]?.name);

  /** A folder may hold two projects, or a copy of one. A name then means the class nearest to the file that uses it. */
  const indexOf = (name: string, usedIn: string): number | undefined => {
    const nearness = (index: number): number => sharedStart(classes[index]?.file ?? '', usedIn);
    return byName.get(name)?.reduce((best, index) => (nearness(index) > nearness(best) ? index : best));
  };

  for (const { owner, definition } of sources.flatMap((source) => source.definitions)) {
    classes[indexOf(owner, definition.file) ?? -1]?.definitions.push(definition);
  }

  return classes.map((declared) => {
    const ancestors: number[] = [];
    let eldest = declared;
    let base = ENGINE_PARENTS.get(eldest.parent);
    while (ancestors.length < MAX_ANCESTORS) {
      const index = indexOf(eldest.parent, eldest.file) ?? -1;
      const parent = classes[index];
      if (!parent || parent === declared || ancestors.includes(index) || isBaseItself(parent.name)) break;
      ancestors.push(index);
      eldest = parent;
      base = ENGINE_PARENTS.get(eldest.parent);
    }
    return { ...declared, base, ancestors, root: eldest.parent };
  });
}

/** Where the engine's source is in the folder too, a Character must not go on to be an Actor. */
function isBaseItself(name: string): boolean {
  return ENGINE_PARENTS.get(name) === name.slice(1);
}
