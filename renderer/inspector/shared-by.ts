/** Returns the value that all items share, or `undefined` if they differ. */
export function sharedBy<Item, Value>(items: readonly Item[], of: (item: Item) => Value): Value | undefined {
  const values = new Set(items.map(of));
  return values.size === 1 ? [...values][0] : undefined;
}
