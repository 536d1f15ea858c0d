import { sharedEnds } from './collections';

/** Computes once for each object. A project is immutable, so a result stays valid for as long as its key exists. */
export function memoize<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, { readonly value: Value }>();
  return (key) => {
    const entry = known.get(key);
    if (entry) return entry.value;
    const value = compute(key);
    known.set(key, { value });
    return value;
  };
}

/** Like `memoize`, for a function with more arguments. `keyOf` reduces the other arguments to a cache key. */
export function memoizeBy<Subject extends object, Rest extends unknown[], Result>(
  keyOf: (...rest: Rest) => unknown,
  compute: (subject: Subject, ...rest: Rest) => Result,
): (subject: Subject, ...rest: Rest) => Result {
  const resultsOf = memoize((_subject: Subject) => new Map<unknown, { readonly value: Result }>());
  return (subject, ...rest) => {
    const results = resultsOf(subject);
    const key = keyOf(...rest);
    const known = results.get(key);
    if (known) return known.value;
    const value = compute(subject, ...rest);
    results.set(key, { value });
    return value;
  };
}

/** This is enough for the open project, its saved version and the versions that it is compared with. */
const LRU_SIZE = 8;

/**
 * Like `memoize`, but keeps only the most recently used results. It is for results as large as the project, because
 * the undo history keeps hundreds of projects alive.
 */
export function lru<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  let entries: { readonly key: Key; readonly value: Value }[] = [];
  return (key) => {
    if (entries[0]?.key === key) return entries[0].value;
    const entry = entries.find((each) => each.key === key) ?? { key, value: compute(key) };
    entries = [entry, ...entries.filter((each) => each !== entry)].slice(0, LRU_SIZE);
    return entry.value;
  };
}

/** A list, and the result for each of its items. */
interface MappedList<Result> {
  readonly items: readonly unknown[];
  readonly results: readonly Result[];
}

/** Maps a list. An item that is as far from the start or the end as it was last time reuses its last result. */
export function mapIncrementally<Item, Result>(
  last: MappedList<Result>,
  items: readonly Item[],
  compute: (item: Item) => Result,
): Result[] {
  const { head, tail } = sharedEnds(last.items, items);
  const removed = last.items.length - items.length;
  const middle = items.slice(head, items.length - tail).map((item, index) => {
    const position = Object.is(last.items[head + index], item) ? head + index : head + index + removed;
    const kept = Object.is(last.items[position], item) ? last.results[position] : undefined;
    return kept === undefined ? compute(item) : kept;
  });
  return last.results.slice(0, head).concat(middle, last.results.slice(last.items.length - tail, last.items.length));
}

/** Makes a function that maps a list and drops the nulls. It calls `pick` only for items that are new since last time. */
export function incrementalFilterMap<Item, Found>(
  pick: (item: Item) => Found | null,
): (items: readonly Item[]) => Found[] {
  let last: MappedList<Found | null> = { items: [], results: [] };
  return (items) => {
    last = { items, results: mapIncrementally(last, items, pick) };
    return last.results.filter((found) => found !== null);
  };
}
