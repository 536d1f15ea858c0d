import type { Needs } from '../../../schemas/needs';
import type { Requirement } from '../../../schemas/requirement';
import { isConstant, isPersonal } from '../../framework/need-terms';
import type { Certainty, Guess } from '../guess';
import { tokenise } from '../text/tokenise';
import { gaugesIn, quantityCalled } from './gauges';
import type { KnownValue } from './known-value';
import { mentionsIn } from './mentions';

/** One of the values that many games hold, or one that only this design names, such as its "heat". */
export type Value = { readonly key: string; readonly needs: Needs } & (
  | { readonly known: KnownValue }
  | { readonly known?: undefined; readonly text: string }
);

export interface Use {
  readonly value: Value;
  readonly kind: 'reads' | 'writes';
}

interface CardValues {
  /** The keys of the values that a data card holds. */
  readonly holds: readonly string[];
  readonly uses: readonly Use[];
}

/** In tokens. */
const NAME_LENGTH = 6;
const NOTHING: CardValues = { holds: [], uses: [] };
const cache = new WeakMap<Guess, { set: Needs | undefined; values: CardValues }>();

/** What a card holds or uses. The result is cached by the guess, which stays the same when the card is moved. */
export function valuesOf({ text, needs: set }: Requirement, guess: Guess): CardValues {
  const cached = cache.get(guess);
  if (cached && cached.set === set) return cached.values;
  const { kind, about, changedBy } = guess.needs;
  const guessed = { kind: kind?.value, about: about?.value, changedBy: set?.kind ? undefined : changedBy?.value };
  const values = read(text, { ...guessed, ...set }, set?.kind ? 'set' : kind?.sure ? 'sure' : 'unsure');
  cache.set(guess, { set, values });
  return values;
}

function read(text: string, needs: Needs, certainty: Certainty): CardValues {
  if (needs.kind === 'data') return isConstant(needs) ? NOTHING : { holds: heldBy(text, needs, certainty), uses: [] };
  if (needs.kind !== 'rule' && needs.kind !== 'display') return NOTHING;
  const known = mentionsIn(text).map(
    ({ value, changes }): Use => ({
      value: { key: value.name, needs: value.needs, known: value },
      kind: changes && needs.kind === 'rule' ? 'writes' : 'reads',
    }),
  );
  const own = gaugesIn(text).map((value): Use => ({ value, kind: 'reads' }));
  return { holds: [], uses: [...known, ...own] };
}

function heldBy(text: string, needs: Needs, certainty: Certainty): string[] {
  const named = mentionsIn(text).filter((mention) => mention.named);
  if (named.length === 0) return quantityCalled(text);
  // A door's health is not the player's, nor is what a capture point earns the team's score.
  const isSameOwner = ({ needs: wanted }: KnownValue): boolean =>
    !needs.about || (isPersonal(wanted) === isPersonal(needs) && (needs.about !== 'world' || wanted.about === 'world'));
  // A long sentence may only mention the value. Proposing an extra card is better than missing state.
  const isName = certainty === 'set' || tokenise(text).length <= NAME_LENGTH;
  return named
    .filter(({ value, changes }) => isSameOwner(value) && (isName || (certainty === 'sure' && !changes)))
    .map(({ value }) => value.name);
}
