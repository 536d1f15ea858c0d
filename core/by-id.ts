/** In their order. Of two with one id, the later takes the earlier's place. */
export function byId<Thing extends { readonly id: string }>(things: readonly Thing[]): Map<string, Thing> {
  return new Map(things.map((each) => [each.id, each]));
}
