import { dequal } from 'dequal';
import { own } from '../../schemas/json';
import type { DerivedField, Requirement } from '../../schemas/requirement';
import { patched, unlessEmpty } from '../collections';
import { MEMBER_FIELDS, proposeMember } from '../naming/propose-member';

// Agreeing, waiving and signing store what Septet read from a card's text. It holds only for as long as that text does.

const isMemberField = (field: DerivedField): boolean => MEMBER_FIELDS.some((each) => each === field);
const storedIn = (card: Requirement, field: DerivedField): unknown =>
  own(isMemberField(field) ? card : card.needs, field);

/**
 * Carries what was derived from one version's text over to another version of the card. A field that a person has
 * since set is theirs. If the text differs, the others go back to being proposed and guessed.
 */
export function followingText(before: Requirement, after: Requirement): Requirement {
  const isUntouched = (field: DerivedField): boolean => dequal(storedIn(before, field), storedIn(after, field));
  if (before.text === after.text) {
    return before.derived ? patched(after, { derived: unlessEmpty(before.derived.filter(isUntouched)) }) : after;
  }
  const outdated = new Set<string>([...(before.derived ?? []), ...restated(before, after.text)].filter(isUntouched));
  if (outdated.size === 0 && !after.derived) return after;
  const needs = Object.entries(after.needs ?? {}).filter(([name]) => !outdated.has(name));
  return patched(after, {
    ...Object.fromEntries(MEMBER_FIELDS.filter((field) => outdated.has(field)).map((field) => [field, undefined])),
    needs: unlessEmpty(Object.fromEntries(needs)),
    derived: undefined,
  });
}

/** Whoever stored it, a value that only repeats the text is wrong once the text states another. So may its type be. */
function restated({ text, type, value, needs }: Requirement, newText: string): DerivedField[] {
  if (!value) return [];
  const [was, is] = [proposeMember(text, needs?.kind), proposeMember(newText, needs?.kind)];
  const isRepeated = value === was.value || value === String(Number.parseFloat(was.value));
  if (!isRepeated || !is.value || is.value === was.value) return [];
  return type === was.type && type !== is.type ? ['value', 'type'] : ['value'];
}
