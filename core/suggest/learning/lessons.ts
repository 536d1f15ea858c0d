import { MAIN_NEEDS, type Needs } from '../../../schemas/needs';
import type { Requirement } from '../../../schemas/requirement';
import type { Guess } from '../guess';
import { guessNeeds } from '../guess-needs';
import { shippedModel } from '../model/shipped-model';
import { combineHashes } from '../text/hash';
import { isStopWord } from '../text/tokenise';

/** The needs that a person set on a card. The guesser applies them to similar cards. */
export interface Lesson {
  readonly wording: CardWording;
  readonly needs: Needs;
}

const latestLessons = new WeakMap<CardWording, Lesson>();

/** What a card teaches, if anything. It stays the same object until the card's words or needs change. */
export function lessonOf(card: Requirement): Lesson | null {
  const { needs, skip } = card;
  if (!needs || skip || MAIN_NEEDS.every((name) => needs[name] === undefined)) return null;
  const wording = wordingOf(card);
  const known = latestLessons.get(wording);
  const lesson = known?.needs === needs ? known : { wording, needs };
  latestLessons.set(wording, lesson);
  return lesson;
}

/** A card's text and section, with the guess and key terms that are computed from them on first use. */
export class CardWording {
  private ownGuess?: Guess;
  private keyTerms?: KeyTerms;

  constructor(
    readonly id: string,
    readonly text: string,
    readonly section: string | undefined,
  ) {}

  get guess(): Guess {
    this.ownGuess ??= guessNeeds(this.text, this.section);
    return this.ownGuess;
  }

  get terms(): KeyTerms {
    this.keyTerms ??= keyTermsOf(this.text);
    return this.keyTerms;
  }
}

const wordingsByCard = new WeakMap<Requirement, CardWording>();
const latestWordings = new Map<string, CardWording>();

/** Returns the same object until a card's text or section changes, even if the card is moved. */
export function wordingOf(card: Requirement): CardWording {
  const known = wordingsByCard.get(card);
  if (known) return known;
  const { id, text, section } = card;
  const latest = latestWordings.get(id);
  const wording = latest?.text === text && latest.section === section ? latest : new CardWording(id, text, section);
  wordingsByCard.set(card, wording);
  latestWordings.set(id, wording);
  return wording;
}

export interface KeyTerm {
  readonly quote: string;
  readonly weight: number;
}
type KeyTerms = ReadonlyMap<number, KeyTerm>;

/** Terms with only these concepts are ignored, so that "kill count" and "ammo count" do not look similar. */
const GENERIC_CONCEPTS = new Set(
  'hold limit player eachPlayer person every everyone condition should can not question compare timeUnit measure'.split(
    ' ',
  ),
);
/** A number says nothing of what a card is about, in words any more than in digits. */
const NUMBER_WORD = /^(?:one|two|three|four|five|six|seven|eight|nine|ten|[一二两三四五六七八九十])$/i;
/** A word outside the lexicon is probably specific to this game, so sharing it counts double. */
export const UNKNOWN_WORD_WEIGHT = 2;

/** A text's key terms, by hash: its lexicon terms, its other words, and its other pairs of Chinese characters. */
function keyTermsOf(text: string): KeyTerms {
  const model = shippedModel();
  const { tokens, terms } = model.passageOf(text);
  const found = new Map<number, KeyTerm>();
  const add = (hash: number, from: number, to: number, weight: number): void => {
    found.set(hash, { quote: text.slice(tokens[from]?.start, tokens[to - 1]?.end), weight });
  };
  const isTaken = tokens.map((token) => isStopWord(token) || NUMBER_WORD.test(text.slice(token.start, token.end)));
  for (const term of terms) {
    const { hash, from, to } = term;
    if (to - from === 1 && (isTaken[from] || tokens[from]?.type === 'han')) continue;
    isTaken.fill(true, from, to);
    if (!model.conceptsOf(term).every((concept) => GENERIC_CONCEPTS.has(concept))) add(hash, from, to, 1);
  }
  for (const [at, { type, key }] of tokens.entries()) {
    const next = tokens[at + 1];
    if (isTaken[at]) continue;
    if (type === 'word') add(key, at, at + 1, UNKNOWN_WORD_WEIGHT);
    else if (next?.type === 'han' && !isTaken[at + 1])
      add(combineHashes(key, next.key), at, at + 2, UNKNOWN_WORD_WEIGHT);
  }
  return found;
}

/** From 0, for no term in common, to 1. */
export function overlap(one: KeyTerms, other: KeyTerms): number {
  let shared = 0;
  let total = 0;
  for (const [hash, { weight }] of one) {
    total += weight;
    if (other.has(hash)) shared += 2 * weight;
  }
  for (const { weight } of other.values()) total += weight;
  return total && shared / total;
}
