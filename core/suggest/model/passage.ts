import { findPhrases, type Phrase, type PhraseBook } from '../text/phrases';
import { type Token, tokenise } from '../text/tokenise';

/** A text with the lexicon's terms found in it. A term's meanings are the numbers of its concepts. */
export interface Passage {
  readonly text: string;
  readonly tokens: readonly Token[];
  readonly terms: readonly Phrase<number>[];
}

/** Text beyond this length is ignored, because a card's subject is clear long before it. */
export const ENOUGH = 600;

export function readPassage(text: string, lexicon: PhraseBook<number>): Passage {
  const tokens = tokenise(text.slice(0, ENOUGH));
  return { text, tokens, terms: findPhrases(tokens, lexicon) };
}
