import { dequal } from 'dequal';

/** The thing with these fields set and the `undefined` ones gone; the very same thing if that changes nothing. */
export function patched<Thing extends object>(thing: Thing, change: Partial<NoInfer<Thing>>): Thing {
  const next: Thing = { ...thing, ...change };
  for (const key in next) if (next[key] === undefined) delete next[key];
  return dequal(next, thing) ? thing : next;
}
