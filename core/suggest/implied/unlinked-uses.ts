import { translators } from '../../../messages/translator';
import { languageOfText } from '../text/language-of-text';
import type { Use, Value } from './values-of';

/** The values that a card uses and is not linked to, given the keys that each card it links to holds. */
export function unlinkedUses(uses: readonly Use[], held: readonly (readonly string[])[]): Use[] {
  const open = uses.filter(({ value }) => !held.some((keys) => keys.includes(value.key)));
  // A linked card with no recognised value is assumed to cover one use, as it may be a reworded proposal.
  return held.filter((keys) => keys.length === 0).length >= open.length ? [] : open;
}

/** A value's name, in the language of a card that uses it. */
export function textOfValue(value: Value, userText: string): string {
  return value.known ? translators[languageOfText(userText)](value.known.name) : value.text;
}
