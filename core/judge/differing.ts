/** What lies between the start and the end that two lists share. After one edit that is little or nothing. */
export function differing<Item>(before: readonly Item[], after: readonly Item[]): Item[] {
  if (before === after) return [];
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < shortest && before[head] === after[head]) head++;
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return before.slice(head, before.length - tail).concat(after.slice(head, after.length - tail));
}
