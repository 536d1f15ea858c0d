import { shippedModel } from '../model/shipped-model';
import { combineHashes } from '../text/hash';
import { isStopWord } from '../text/tokenise';

export interface KeyTerm {
  readonly hash: number;
  readonly quote: string;
  readonly weight: number;
}

/** A text's key terms: its lexicon terms, its other words, and its other pairs of Chinese characters. */
export class KeyTerms {
  readonly all: readonly KeyTerm[];
  readonly #byHash: ReadonlyMap<number, KeyTerm>;
  readonly #weight: number;

  constructor(text: string) {
    this.#byHash = findKeyTerms(text);
    this.all = [...this.#byHash.values()];
    this.#weight = this.all.reduce((sum, { weight }) => sum + weight, 0);
  }

  has(hash: number): boolean {
    return this.#byHash.has(hash);
  }

  /** From 0, for no term in common, to 1. */
  overlap(other: KeyTerms): number {
    let shared = 0;
    for (const { hash, weight } of this.all) if (other.has(hash)) shared += 2 * weight;
    return shared && shared / (this.#weight + other.#weight);
  }
}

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

function findKeyTerms(text: string): Map<number, KeyTerm> {
  const model = shippedModel();
  const { tokens, terms } = model.passageOf(text);
  const found = new Map<number, KeyTerm>();
  const add = (hash: number, from: number, to: number, weight: number): void => {
    found.set(hash, { hash, quote: text.slice(tokens[from]?.start, tokens[to - 1]?.end), weight });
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
