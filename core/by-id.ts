/** Indexes things by id, in order. When two share an id, the later one replaces the earlier. */
export function byId<Thing extends { readonly id: string }>(things: readonly Thing[]): Map<string, Thing> {
  return new Map(things.map((each) => [each.id, each]));
}
