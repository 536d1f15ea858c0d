import { ENGINE_PARENTS } from '../../../core/code/engine-parents';
import type { CodeClass } from '../../../core/code/scan';
import { groupBy } from '../../../core/group-by';
import type { Source } from './read-source';

/** A longer inheritance chain is assumed to be a cycle. */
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

  /**
   * A folder may hold two projects, or a copy of one. A name then resolves to the class whose path is closest to the
   * file that uses it.
   */
  const indexOf = (name: string, usedIn: string): number | undefined => {
    const nearness = (index: number): number => sharedStart(classes[index]?.file ?? '', usedIn);
    return byName.get(name)?.reduce((best, index) => (nearness(index) > nearness(best) ? index : best));
  };

  for (const { owner, definition } of sources.flatMap((source) => source.definitions)) {
    classes[indexOf(owner, definition.file) ?? -1]?.definitions.push(definition);
  }

  return classes.map((declared) => {
    const ancestors: number[] = [];
    let topmost = declared;
    let base = ENGINE_PARENTS.get(topmost.parent);
    while (ancestors.length < MAX_ANCESTORS) {
      const index = indexOf(topmost.parent, topmost.file) ?? -1;
      const parent = classes[index];
      if (!parent || parent === declared || ancestors.includes(index) || isBaseItself(parent.name)) break;
      ancestors.push(index);
      topmost = parent;
      base = ENGINE_PARENTS.get(topmost.parent);
    }
    return { ...declared, base, ancestors, root: topmost.parent };
  });
}

/** If the engine's source is scanned too, the search must stop at ACharacter instead of continuing up to AActor. */
function isBaseItself(name: string): boolean {
  return ENGINE_PARENTS.get(name) === name.slice(1);
}
