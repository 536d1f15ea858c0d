import type { Project } from '../../schemas/project';

/** The smallest `nextId` that is greater than every `R-n` among these ids. */
export function nextIdAfter(ids: Iterable<string>, atLeast: number): number {
  let next = atLeast;
  for (const id of ids) next = Math.max(next, Number(/^R-(\d{1,12})$/.exec(id)?.[1] ?? 0) + 1);
  return next;
}

/** Returns a generator of requirement ids that this project has never used. */
export function requirementIds({ requirements, nextId }: Project): () => string {
  let next = nextId;
  return () => {
    while (requirements.has(`R-${next}`)) next++;
    return `R-${next++}`;
  };
}

/** Random, so that two branches never make the same one. */
export function randomId(): string {
  return crypto.randomUUID().slice(0, 8);
}
