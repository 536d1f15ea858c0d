import { shippedModel } from '../model/shipped-model';
import { joined } from '../text/hash';
import { isFiller } from '../text/is-filler';

export interface KeyTerm {
  readonly quote: string;
  readonly weight: number;
}
export type KeyTerms = ReadonlyMap<number, KeyTerm>;

/** Terms with only these concepts are ignored, so that "kill count" and "ammo count" do not look similar. */
const GENERIC = new Set(
  'hold limit player eachPlayer person every everyone condition should can not question compare timeUnit measure'.split(
    ' ',
  ),
);
/** A word outside the lexicon is probably specific to this game, so sharing it counts double. */
export const OWN_WORD = 2;

/** A text's key terms, by hash: its lexicon terms, its other words, and its other pairs of Chinese characters. */
export function keyTermsOf(text: string): KeyTerms {
  const model = shippedModel();
  const { tokens, terms } = model.passageOf(text);
  const found = new Map<number, KeyTerm>();
  const add = (hash: number, from: number, to: number, weight: number): void => {
    found.set(hash, { quote: text.slice(tokens[from]?.start, tokens[to - 1]?.end), weight });
  };
  const isTaken = tokens.map(isFiller);
  for (const term of terms) {
    const { hash, from, to } = term;
    if (to - from === 1 && (isTaken[from] || tokens[from]?.type === 'han')) continue;
    isTaken.fill(true, from, to);
    if (!model.conceptsOf(term).every((concept) => GENERIC.has(concept))) add(hash, from, to, 1);
  }
  for (const [at, { type, key }] of tokens.entries()) {
    const next = tokens[at + 1];
    if (isTaken[at]) continue;
    if (type === 'word') add(key, at, at + 1, OWN_WORD);
    else if (next?.type === 'han' && !isTaken[at + 1]) add(joined(key, next.key), at, at + 2, OWN_WORD);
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
