import { translators } from '../../../messages/translator';
import type { Needs } from '../../../schemas/needs';
import type { Requirement } from '../../../schemas/requirement';
import { groupBy } from '../../collections';
import { memoize } from '../../memoize';
import { capitalise } from '../../text';
import type { Guess } from '../guess';
import { guessNeeds } from '../guess-needs';
import { PROFILES } from '../profiles';
import { asStated, statedNeeds } from '../stated-needs';
import { findPhrases, phraseBook } from '../text/phrases';
import { languageOfText, tokenise } from '../text/tokenise';
import { type ImpliedValue, ownValueKey, type ValueUse, valuesOf } from './card-values';
import { mentionsIn } from './mentions';
import { nameOfHolder, type Quantity, quantitiesIn } from './quantities';

export interface GuessedCard {
  readonly card: Requirement;
  readonly guess: Guess;
}

interface Evidence extends Quantity {
  readonly by: GuessedCard;
}

const quantitiesOf = memoize(({ text }: Requirement) => quantitiesIn(text));

const needOf = <Name extends 'kind' | 'about'>({ card, guess }: GuessedCard, name: Name): Needs[Name] =>
  card.needs?.[name] ?? guess.needs[name]?.value;

/** The values that only this design has, by the id of each card that uses one. It takes the whole design to tell them. */
export function ownValueUses(cards: readonly GuessedCard[]): Map<string, ValueUse[]> {
  const all = cards.flatMap((by) => quantitiesOf(by.card).map((quantity): Evidence => ({ ...quantity, by })));
  const gauges = new Set(cards.flatMap(({ card, guess }) => valuesOf(card, guess).uses.map(({ value }) => value.key)));
  const groups = [...groupedByValue(all)].filter(([key, evidence]) => gauges.has(key) || isEnough(evidence));
  const book = phraseBook(groups.flatMap(([key, evidence]) => evidence.map(({ name }) => [name, key] as const)));
  const namers = new Map<string, GuessedCard[]>(groups.map(([key]) => [key, []]));
  for (const each of groups.length > 0 ? cards : [])
    for (const { meanings } of findPhrases(tokenise(each.card.text), book))
      for (const key of meanings) namers.get(key)?.push(each);

  const uses = groups.flatMap(([key, evidence]) => {
    const naming = namers.get(key) ?? [];
    const known = knownValueCalled(evidence[0]?.name ?? '');
    const value = known ?? ownValue(key, evidence, naming);
    const screens = known ? [] : naming.filter(isOnScreen);
    const writers = new Set(evidence.flatMap(({ by, signal }) => (signal.use === 'writes' ? by : [])));
    return [...new Set([...evidence.map(({ by }) => by), ...screens])].filter(mayUse).map((by) => {
      const kind = writers.has(by) && needOf(by, 'kind') !== 'display' ? 'writes' : 'reads';
      return { id: by.card.id, value, kind } as const;
    });
  });
  return groupBy(uses, ({ id }) => id);
}

/** "Scrap metal" is "scrap" if the design uses both, but "iron ore" and "copper ore" stay apart. */
function groupedByValue(all: readonly Evidence[]): Map<string, Evidence[]> {
  const keys = new Set(all.map(({ name }) => ownValueKey(name)));
  const wordsOf = (name: string): string[] => name.split(' ').map(ownValueKey);
  const pairs = new Map(all.flatMap(({ name }) => (name.includes(' ') ? [[ownValueKey(name), wordsOf(name)]] : [])));
  const pairsByWord = groupBy([...pairs.values()].flat(), (word) => word);
  const isShortForm = (word: string): boolean => keys.has(word) && pairsByWord.get(word)?.length === 1;
  return groupBy(all, ({ name }) => wordsOf(name).find(isShortForm) ?? ownValueKey(name));
}

/** It takes one plain wording, a count on the screen, or hints in two cards that are worded differently or in three. */
function isEnough(evidence: readonly Evidence[]): boolean {
  const hints = evidence.filter(({ strength }) => strength !== 'nothing');
  const isCountOnScreen = ({ by, signal }: Evidence): boolean =>
    isOnScreen(by) && signal.sort === 'stock' && signal.use === 'reads';
  if (hints.some((each) => each.strength === 'plain' || isCountOnScreen(each))) return true;
  const cards = new Set(hints.map(({ by }) => by)).size;
  return cards > 2 || (cards > 1 && new Set(hints.map(({ signal }) => signal)).size > 1);
}

const isOnScreen = (card: GuessedCard): boolean =>
  needOf(card, 'kind') === 'display' && (needOf(card, 'about') === 'player' || needOf(card, 'about') === 'match');

/** A sentence that spends a value may be guessed to be data. A card that is set to be data, or is a name, uses nothing. */
const mayUse = ({ card }: GuessedCard): boolean =>
  card.needs?.kind ? card.needs.kind !== 'data' : nameOfHolder(card.text) === undefined;

function knownValueCalled(name: string): ImpliedValue | undefined {
  const known = mentionsIn(name).find(({ named }) => named)?.value;
  return known && { key: known.name, needs: known.needs, known };
}

const POOLED = /\bshared (?:by|between|among|across)\b|\b(?:team|party|crew|squad|players) shares?\b|共享|共用/i;

function ownValue(key: string, evidence: readonly Evidence[], naming: readonly GuessedCard[]): ImpliedValue {
  const names = evidence.flatMap(({ name }) => (ownValueKey(name) === key ? inLowerCase(name) : []));
  const name = names.reduce((one, other) => (other.length > one.length ? other : one));
  const usual = naming.some(({ card }) => POOLED.test(card.text)) ? PROFILES.teamFact : needsOf(name, evidence);
  const stated = naming.map(({ card }) => statedNeeds(card.text)).find(Boolean);
  const needs = stated ? asStated({ needs: usual, chance: 1 }, stated).needs : usual;
  // "Keys" alone could be the things that lie in the level.
  const isCounted = /[^su]s$/.test(name) && needs.about === 'player';
  const text = isCounted ? translators[languageOfText(name)]('guess.implied.own-held', { name }) : name;
  return { key, needs, text: capitalise(text) };
}

/** An abbreviation such as AP keeps its capitals. */
const inLowerCase = (name: string): string => (name.length > 2 ? name.toLowerCase() : name);

/** What is earned and spent is a player's. What rises and falls belongs to whatever the cards that move it are about. */
function needsOf(name: string, evidence: readonly Evidence[]): Needs {
  const sharedBy = evidence.find((each) => each.sharedBy)?.sharedBy;
  if (sharedBy) return sharedBy === 'team' ? PROFILES.teamFact : PROFILES.matchFact;
  const { kind, about } = guessNeeds(name).needs;
  const byName = kind?.value === 'data' && about?.sure ? about.value : undefined;
  const levels = evidence.filter(({ signal }) => signal.sort === 'level');
  const votes = groupBy(evidence, ({ by }) => needOf(by, 'about'));
  const [byCards] = [...votes].reduce((one, other) => (other[1].length > one[1].length ? other : one));
  if (byName === 'body' || (byCards === 'body' && levels.length > 0)) return PROFILES.bodyFact;
  if (byName === 'match') return PROFILES.matchFact;
  if (levels.length < evidence.length) return PROFILES.playerHolding;
  if (byCards === 'match' || byCards === 'team') return PROFILES.matchFact;
  return byCards === 'world' ? PROFILES.worldFact : PROFILES.playerFact;
}
