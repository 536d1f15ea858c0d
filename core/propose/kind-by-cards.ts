import type { Needs } from '../../schemas/needs';
import { sortedBy } from '../collections';
import { hasIdeographs } from '../document/prose';
import { isVerb } from '../naming/name-words';
import type { Card } from '../rules/read-card';
import { totalChance } from '../suggest/readings';
import { foldCase } from '../text';
import { singularOf, type Term } from './terms';
import { isPhysical, type ThingKind } from './thing-kinds';
import { withoutLabel } from './titles';

/** How much of what these cards ask for passes a test, from 0 to 1. */
export function shareOf(cards: readonly Card[], passes: (needs: Needs) => boolean): number {
  const chances = cards.map(({ readings }) => totalChance(readings.filter(({ needs }) => passes(needs))));
  return chances.reduce((sum, chance) => sum + chance, 0) / (cards.length || 1);
}

export const isOfAi = ({ ai }: Needs): boolean => ai === true;

/** What these cards make of something whose name does not say what it is. */
export function kindByNeeds(cards: readonly Card[]): ThingKind {
  const shares: [ThingKind, number][] = [
    ['enemy', 2 * shareOf(cards, isOfAi)],
    ['prop', shareOf(cards, ({ about, ai }) => about === 'world' && !ai)],
    ['screen', shareOf(cards, ({ kind, about }) => kind === 'display' && about !== 'world' && about !== 'body')],
    ['component', shareOf(cards, ({ about, kind }) => about === 'body' || (about === 'player' && kind !== 'display'))],
    ['manager', shareOf(cards, ({ about, kind }) => (about === 'match' || about === 'team') && kind !== 'display')],
    ['service', shareOf(cards, ({ about, kind }) => about === 'app' && kind !== 'display')],
  ];
  return sortedBy(shares, ([, share]) => -share)[0]?.[0] ?? 'prop';
}

const ARTICLE = /^(?:the|an?|each|every) /;
const PRONOUN = /\b(?:its?|he|she|his|her)\b|^they\b|[它他她]/;
/** Chinese leaves out a subject that the heading has given, and starts with the verb or its condition. */
const NO_SUBJECT = /^(?:[会可能被每当在]|发现|受到)/;
const HUNTS = /\b(?:chases?|patrols?|flees?|hunts?|wanders?|bites?|pursues?|stalks?)\b|追击|追逐|巡逻|逃跑/;
const IS_PICKED_UP = /\bpick(?:s|ed)? (?:\w+ )?up\b|\bcollect(?:s|ed)?\b|拾取|捡起/;

const textOf = ({ requirement }: Card): string => foldCase(withoutLabel(requirement.text));

/** The share of a section's cards that must speak of its heading, for that to be an Actor and for it to be a component. */
const SHARE_FOR_ACTOR = 0.25;
const SHARE_FOR_COMPONENT = 0.6;

/**
 * What a term of unknown words is, if its cards keep speaking of it. Under the heading of another thing, "it" is that
 * thing until a card has started with the term itself.
 */
export function kindOfUnknown(term: Term, cards: readonly Card[], isUnderThing: boolean): ThingKind | undefined {
  if (cards.length < 2) return undefined;
  const kind = kindByNeeds(cards);
  if (term.hasRole) return isPhysical(kind) ? 'manager' : kind;
  const name = foldCase(singularOf(term.text));
  const startsWithName = (text: string): boolean => text.replace(ARTICLE, '').startsWith(name);
  const standsForIt = (text: string): boolean => !ARTICLE.test(text) && (PRONOUN.test(text) || NO_SUBJECT.test(text));
  const texts = cards.map(textOf);
  if (isUnderThing && !texts.some(startsWithName)) return undefined;
  const named = texts.filter((text) => text.includes(name));
  const spokenOf = texts.filter((text) => text.includes(name) || standsForIt(text));
  const isActivity = name.endsWith('ing') || isVerb(name);

  if (named.length >= 2 && !isActivity && named.some((text) => IS_PICKED_UP.test(text))) return 'pickup';
  if (kind === 'component') {
    const isValue = named.length >= Math.max(3, SHARE_FOR_COMPONENT * cards.length);
    const isTool = texts.filter((text) => ARTICLE.test(text) && startsWithName(text)).length >= 2;
    // "The Thief" is the player's character, and no part of it.
    return (isValue || isTool) && !term.hasArticle && !isVerb(name) ? kind : undefined;
  }
  if (!isPhysical(kind) || isActivity) return undefined;
  if (spokenOf.length < Math.max(2, SHARE_FOR_ACTOR * cards.length)) return undefined;
  // "A guard runs to the bell" asks for an AI, but not the bell's.
  const own = cards.filter((card) => startsWithName(textOf(card)) || !hasOtherSubject(textOf(card), name));
  const isHunter = own.some((card) => HUNTS.test(textOf(card)));
  return isHunter || (own.length >= 2 && kindByNeeds(own) === 'enemy') ? 'enemy' : 'prop';
}

const hasOtherSubject = (text: string, name: string): boolean =>
  hasIdeographs(text) ? text.includes(name) : ARTICLE.test(text);
