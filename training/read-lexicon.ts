import { listed, phraseBook } from '../core/suggest/text/phrases';
import { readBlocks } from './read-blocks';

export interface Lexicon {
  readonly concepts: readonly string[];
  /** Each term's concepts, as indexes into `concepts`. */
  readonly book: ReadonlyMap<number, readonly number[]>;
}

export function readLexicon(): Lexicon {
  const lines = readBlocks('lexicon');
  const concepts = [...new Set(lines.flatMap(({ labels }) => labels))];
  const entries = lines.flatMap(({ labels, text }) =>
    listed(text).flatMap((term) => labels.map((label): [string, number] => [term, concepts.indexOf(label)])),
  );
  return { concepts, book: phraseBook(entries) };
}
