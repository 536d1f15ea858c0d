import { translators } from '../../../messages/translator';
import type { Needs } from '../../../schemas/needs';
import type { Requirement } from '../../../schemas/requirement';
import { capitalise } from '../../text';
import { isConstant, isPersonal } from '../../unreal/needs';
import type { Certainty, Guess } from '../guess';
import { guessNeeds } from '../guess-needs';
import { PROFILES } from '../profiles';
import { languageOfText, tokenise } from '../text/tokenise';
import type { KnownValue } from './known-values';
import { type Mention, mentionsIn } from './mentions';
import { isQuantityName, keyOfName, nameOfHolder } from './quantities';

/** One of the values that many games hold, or one that only this design names, such as its "heat". */
export type ImpliedValue = { readonly key: string; readonly needs: Needs } & (
  | { readonly known: KnownValue }
  | { readonly known?: undefined; readonly text: string }
);

export interface ValueUse {
  readonly value: ImpliedValue;
  readonly kind: 'reads' | 'writes';
}

export interface CardValues {
  /** The keys of the values that a data card holds. */
  readonly holds: readonly string[];
  /** The keys of the values that a data card names, whoever they belong to. */
  readonly names?: readonly string[];
  readonly uses: readonly ValueUse[];
}

/** In tokens. */
const MAX_TOKENS_IN_NAME = 6;
const NO_VALUES: CardValues = { holds: [], uses: [] };
const cache = new WeakMap<Guess, { set: Needs | undefined; values: CardValues }>();

/** What a card holds or uses. The result is cached by the guess, which stays the same when the card is moved. */
export function valuesOf({ text, needs: set }: Requirement, guess: Guess): CardValues {
  const cached = cache.get(guess);
  if (cached && cached.set === set) return cached.values;
  const { kind, about, changedBy } = guess.needs;
  const guessed = { kind: kind?.value, about: about?.value, changedBy: set?.kind ? undefined : changedBy?.value };
  const values = findValues(text, { ...guessed, ...set }, set?.kind ? 'set' : kind?.sure ? 'sure' : 'unsure');
  cache.set(guess, { set, values });
  return values;
}

function findValues(text: string, needs: Needs, certainty: Certainty): CardValues {
  if (needs.kind === 'data') {
    if (isConstant(needs)) return NO_VALUES;
    const named = mentionsIn(text).filter((mention) => mention.named);
    return { holds: heldBy(text, named, needs, certainty), names: named.map(({ value }) => value.name), uses: [] };
  }
  if (needs.kind !== 'rule' && needs.kind !== 'display') return NO_VALUES;
  const known = mentionsIn(text).map(
    ({ value, changes }): ValueUse => ({
      value: { key: value.name, needs: value.needs, known: value },
      kind: changes && needs.kind === 'rule' ? 'writes' : 'reads',
    }),
  );
  const own = gaugesIn(text).map((value): ValueUse => ({ value, kind: 'reads' }));
  return { holds: [], uses: [...known, ...own] };
}

function heldBy(text: string, named: readonly Mention[], needs: Needs, certainty: Certainty): string[] {
  if (named.length === 0) {
    const name = nameOfHolder(text);
    return name ? [ownValueKey(name)] : [];
  }
  // A door's health is not the player's, nor is what a capture point earns the team's score.
  const isSameOwner = ({ needs: wanted }: KnownValue): boolean =>
    !needs.about || (isPersonal(wanted) === isPersonal(needs) && (needs.about !== 'world' || wanted.about === 'world'));
  // A long sentence may only mention the value. Proposing an extra card is better than missing state.
  const isName = certainty === 'set' || tokenise(text).length <= MAX_TOKENS_IN_NAME;
  return named
    .filter(({ value, changes }) => isSameOwner(value) && (isName || (certainty === 'sure' && !changes)))
    .map(({ value }) => value.name);
}

/** The values that a card uses and is not linked to, given the values of each card that it links to. */
export function unlinkedUses(uses: readonly ValueUse[], linked: readonly CardValues[]): ValueUse[] {
  const isUsed = (key: string): boolean => uses.some(({ value }) => value.key === key);
  // The link says whose value is meant: "time left" may be an infection's, and not the match's.
  const held = linked.map(({ holds, names = [] }) => [...holds, ...names.filter(isUsed)]);
  const open = uses.filter(({ value }) => !held.some((keys) => keys.includes(value.key)));
  // A linked card with no recognised value is assumed to cover one use, as it may be a reworded proposal.
  const isRecognised = (key: string): boolean => !key.startsWith(OWN) || isUsed(key);
  return held.filter((keys) => !keys.some(isRecognised)).length >= open.length ? [] : open;
}

/** A value's name, in the language of a card that uses it. */
export function textOfValue(value: ImpliedValue, userText: string): string {
  return value.known ? translators[languageOfText(userText)](value.known.name) : value.text;
}

/** In "heat gauge", "shard counter" and "怒气槽", the first word names a value. */
const GAUGE =
  /\b([a-z]{3,20}) (?:bar|meter|gauge|counter)s?\b|([\u3400-\u9fff]{2})(?:槽|计量条|计数器|值条|条(?=$|[，。、和与显在位]))/gi;

/** Words that say where a bar is or how it looks, rather than what it measures. */
const LOOKS =
  /^(?:the|this|that|its|their|each|one|two|and|with|per|top|bottom|side|left|right|small|thin|large|big|red|green|blue|yellow|white|round|circular|radial|vertical|horizontal|floating|progress|loading|status|menu|tool|task|title|tab|scroll|search|navigation|action|ability|skill|item|quick|hot|compass|frame|fps|can|will|may|进度|滚动|加载|导航|工具|状态|装备|技能|物品|道具|武器|存档|配件|提示|滑动|.*[的个一每血蓝读卡插])$/i;

const OWN = 'own ';
export const ownValueKey = (name: string): string => OWN + keyOfName(name);

function needsOfGauge(text: string): Needs {
  const { kind, about, seenBy, lasts } = guessNeeds(text).needs;
  if (kind?.value !== 'data' || !about || !seenBy || !lasts) return PROFILES.bodyFact;
  return { kind: 'data', about: about.value, seenBy: seenBy.value, lasts: lasts.value };
}

/** The game-specific values that a text shows on a bar, a meter or a counter. */
function gaugesIn(text: string): { key: string; text: string; needs: Needs }[] {
  const names = new Map<string, string>();
  for (const [gauge, english, chinese] of text.matchAll(GAUGE)) {
    const word = english ?? chinese ?? '';
    if (LOOKS.test(word) || !isQuantityName(word) || mentionsIn(gauge).length > 0) continue;

    const isCount = /counter|计数/i.test(gauge);
    names.set(
      ownValueKey(word),
      chinese ? word + (isCount ? '数量' : '值') : capitalise(word.toLowerCase()) + (isCount ? ' count' : ''),
    );
  }
  return [...names].map(([key, name]) => ({ key, text: name, needs: needsOfGauge(name) }));
}
