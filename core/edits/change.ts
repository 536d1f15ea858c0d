import { dequal } from 'dequal';
import type { Marked } from '../../schemas/assistant-mark';
import { isObject, own } from '../../schemas/json';
import { patched } from '../collections';
import { followingMark } from '../project/assistant-marks';

/** The fields to set on a thing. `null` clears an optional one. */
export type Change<Thing> = {
  [Key in keyof Thing]?: Exclude<Thing[Key], undefined> | (undefined extends Thing[Key] ? null : never);
};

/** The thing after a change, or the same object if nothing differs. `undefined` is ignored, since JSON would drop it. */
export function applyChange<Thing extends object>(thing: Thing, change: Change<NoInfer<Thing>>): Thing {
  let next = thing;
  for (const key of Object.keys(change)) {
    const given = own(change, key);
    const value = isObject(given) ? patched(given, {}) : (given ?? undefined);
    if (given === undefined || dequal(value, own(thing, key))) continue;
    if (next === thing) next = { ...thing };
    if (value === undefined) Reflect.deleteProperty(next, key);
    else Reflect.set(next, key, value);
  }
  return next;
}

/** As `applyChange`. A change that does not set the assistant's mark is a person's, and takes its fields off that mark. */
export function applyMarkedChange<Thing extends Marked>(thing: Thing, change: Change<NoInfer<Thing>>): Thing {
  const changed = applyChange(thing, change);
  return change.assistant === undefined ? followingMark(thing, changed) : changed;
}

/** The change that turns one version of a thing into another. It names only the fields that differ. */
export function changeBetween<Thing extends object>(before: Thing, after: Thing): Change<Thing> {
  const change: Change<Thing> = {};
  for (const key of Object.keys({ ...before, ...after })) {
    if (!dequal(own(before, key), own(after, key))) Reflect.set(change, key, own(after, key) ?? null);
  }
  return change;
}
