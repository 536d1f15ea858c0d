import { sharedEnds } from './differing';

/** A list, and the result for each of its items. */
interface Mapped<Result> {
  readonly items: readonly unknown[];
  readonly results: readonly Result[];
}

/** Maps a list. An item that is as far from the start or the end as it was last time reuses its last result. */
export function mapAgain<Item, Result>(
  last: Mapped<Result>,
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
export function picking<Item, Found>(pick: (item: Item) => Found | null): (items: readonly Item[]) => Found[] {
  let last: Mapped<Found | null> = { items: [], results: [] };
  return (items) => {
    last = { items, results: mapAgain(last, items, pick) };
    return last.results.filter((found) => found !== null);
  };
}
