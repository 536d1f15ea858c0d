import { dequal } from 'dequal';

/** Indexes things by id, in order. When two share an id, the later one replaces the earlier. */
export function byId<Thing extends { readonly id: string }>(things: readonly Thing[]): Map<string, Thing> {
  return new Map(things.map((each) => [each.id, each]));
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** As `groupBy`, for items that belong under any number of keys. */
export function groupByEach<Item, Key>(items: Iterable<Item>, keysOf: (item: Item) => Iterable<Key>): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    for (const key of keysOf(item)) if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** The set with this item if it lacked it, and without it if it had it. */
export function toggled<Item>(items: ReadonlySet<Item>, item: Item): Set<Item> {
  const next = new Set(items);
  if (!next.delete(item)) next.add(item);
  return next;
}

/** The thing with these fields set and the `undefined` ones gone; the very same thing if that changes nothing. */
export function patched<Thing extends object>(thing: Thing, change: Partial<NoInfer<Thing>>): Thing {
  const next: Thing = { ...thing, ...change };
  for (const key in next) if (next[key] === undefined) delete next[key];
  return dequal(next, thing) ? thing : next;
}

/** An optional list or object with nothing in it is not stored. */
export function unlessEmpty<Thing extends object>(thing: Thing): Thing | undefined {
  return Object.keys(thing).length > 0 ? thing : undefined;
}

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
export function changedRange<Item>(
  before: readonly Item[],
  after: readonly Item[],
): { removed: Item[]; added: Item[] } {
  const { head, tail } = sharedEnds(before, after);
  return { removed: before.slice(head, before.length - tail), added: after.slice(head, after.length - tail) };
}

/** Every item that was added, was removed or may have moved. */
export function changedItems<Item>(before: readonly Item[], after: readonly Item[]): Item[] {
  const { removed, added } = changedRange(before, after);
  return removed.concat(added);
}

export const idsOf = (things: readonly { id: string }[]): Set<string> => new Set(things.map(({ id }) => id));

/** A stable sort by ascending rank. Each rank is computed only once. */
export function sortedBy<Item>(items: readonly Item[], rankOf: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, rank: rankOf(item) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}

/** A binary search, for a test that fails up to some item and passes from there on. It returns that item's index. */
export function firstWhere<Item extends object>(items: readonly Item[], passes: (item: Item) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    const item = items[middle];
    if (item && passes(item)) high = middle;
    else low = middle + 1;
  }
  return low;
}

export type Ids = Pick<ReadonlySet<string>, 'has'>;
