/** An optional list or object with nothing in it is not stored. */
export function unlessEmpty<Thing extends object>(thing: Thing): Thing | undefined {
  return Object.keys(thing).length > 0 ? thing : undefined;
}
