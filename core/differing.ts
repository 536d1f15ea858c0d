/** How many items two lists share at their start, and how many more at their end. */
export function sharedEnds(before: readonly unknown[], after: readonly unknown[]): { head: number; tail: number } {
  const shortest = Math.min(before.length, after.length);
  let head = before === after ? shortest : 0;
  let tail = 0;
  // Unlike ===, which must rule out NaN, Object.is knows the same reference without loading what it points to.
  while (head < shortest && Object.is(before[head], after[head])) head++;
  while (head + tail < shortest && Object.is(before[before.length - 1 - tail], after[after.length - 1 - tail])) tail++;
  return { head, tail };
}

/** The items of each list between their common start and their common end. After one edit there are few or none. */
export function differing<Item>(before: readonly Item[], after: readonly Item[]): { removed: Item[]; added: Item[] } {
  const { head, tail } = sharedEnds(before, after);
  return { removed: before.slice(head, before.length - tail), added: after.slice(head, after.length - tail) };
}

/** Every item that was added, was removed or may have moved. */
export function eitherDiffering<Item>(before: readonly Item[], after: readonly Item[]): Item[] {
  const { removed, added } = differing(before, after);
  return removed.concat(added);
}
