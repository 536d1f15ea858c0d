import { combineHashes } from './hash';
import { type TextToken, tokenise } from './tokenise';

/**
 * The meanings of each phrase, by hash. Every prefix of a phrase has an empty entry, so a search knows when to stop.
 */
export interface PhraseBook<Meaning> {
  get(hash: number): readonly Meaning[] | undefined;
}

export interface Phrase<Meaning> {
  readonly hash: number;
  readonly meanings: readonly Meaning[];
  /** The tokens that it covers, `to` excluded. */
  readonly from: number;
  readonly to: number;
}

export function phraseBook<Meaning>(entries: Iterable<readonly [string, Meaning]>): Map<number, Meaning[]> {
  const book = new Map<number, Meaning[]>();
  for (const [phrase, meaning] of entries) {
    let hash = 0;
    for (const { key } of tokenise(phrase)) {
      hash = combineHashes(hash, key);
      if (!book.has(hash)) book.set(hash, []);
    }
    const meanings = book.get(hash);
    if (!meanings?.includes(meaning)) meanings?.push(meaning);
  }
  return book;
}

/** The book's phrases in a text, without those that lie inside a longer one: "health pack" hides "health". */
export function findPhrases<Meaning>(tokens: readonly TextToken[], book: PhraseBook<Meaning>): Phrase<Meaning>[] {
  const found: Phrase<Meaning>[] = [];
  for (let from = 0; from < tokens.length; from++) {
    let longest: Phrase<Meaning> | undefined;
    let hash = 0;
    for (let to = from, token = tokens[to]; token; token = tokens[++to]) {
      hash = combineHashes(hash, token.key);
      const meanings = book.get(hash);
      if (!meanings) break;
      if (meanings.length > 0) longest = { hash, meanings, from, to: to + 1 };
    }
    if (longest && longest.to > (found.at(-1)?.to ?? 0)) found.push(longest);
  }
  return found;
}

/** The phrases of a list written with commas or line ends between them. */
export function splitPhrases(phrases: string): string[] {
  return phrases
    .split(/[,，\n]/)
    .map((phrase) => phrase.trim())
    .filter(Boolean);
}
