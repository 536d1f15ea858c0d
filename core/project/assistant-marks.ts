import { dequal } from 'dequal';
import type { Marked } from '../../schemas/assistant-mark';
import { own } from '../../schemas/json';
import { patched } from '../collections';

/** Together these say where a card is. */
export const PLACE_FIELDS = ['placedIn', 'partOf', 'skip'] as const;

export const isPlaceField = (field: string): boolean => PLACE_FIELDS.some((each) => each === field);

export function withoutMark<Thing extends Marked>(thing: Thing): Thing {
  return thing.assistant ? patched<Thing>(thing, { ...thing, assistant: undefined }) : thing;
}

/** A field that a person changes is theirs from then on. The assistant's reason goes with the place that it chose. */
export function followingMark<Thing extends Marked>(before: Thing, after: Thing): Thing {
  const { assistant } = after;
  if (!assistant) return after;
  const changed = assistant.set.filter((field) => !dequal(own(before, field), own(after, field)));
  if (changed.length === 0) return after;
  const set = assistant.set.filter((field) => !changed.includes(field));
  const why = changed.some(isPlaceField) ? undefined : assistant.why;
  return set.length > 0 ? { ...after, assistant: patched(assistant, { set, why }) } : withoutMark(after);
}
