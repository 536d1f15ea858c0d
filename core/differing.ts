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

/** What each of two lists has between the ends that they share. After one edit that is little or nothing. */
export function differing<Item>(before: readonly Item[], after: readonly Item[]): { gone: Item[]; come: Item[] } {
  const { head, tail } = sharedEnds(before, after);
  return { gone: before.slice(head, before.length - tail), come: after.slice(head, after.length - tail) };
}

/** Everything that came, went or may have changed places. */
export function eitherDiffering<Item>(before: readonly Item[], after: readonly Item[]): Item[] {
  const { gone, come } = differing(before, after);
  return gone.concat(come);
}
