import { hashOf, joined } from '../text/hash';
import { isFiller } from '../text/is-filler';
import type { Token } from '../text/tokenise';
import { headEnd, inMainClause } from './main-clause';
import type { Passage } from './passage';

/** Each family of features, with the factor that scales its features during training. */
export const FAMILIES = {
  shape: 0.6,
  word: 1,
  character: 0.65,
  inflection: 0.5,
  neighbours: 0.45,
  term: 0.7,
  edge: 0.45,
  concept: 1,
  inMain: 0.8,
  inFragment: 0.7,
  first: 0.8,
  last: 0.7,
  head: 0.8,
  sequence: 0.5,
  pair: 0.4,
  opening: 0.6,
  subject: 0.4,
  heading: 0.6,
  headingOfFragment: 0.7,
} as const;
export type Family = keyof typeof FAMILIES;

/** Receives one feature, with the index of the first token that it comes from, or -1. */
export type Emit = (family: Family, hash: number, token: number) => void;

const SALTS = new Map(Object.keys(FAMILIES).map((family) => [family, hashOf(family)]));
/** How many terms back a concept is paired with another. */
const REACH = 4;

export const featureKey = (family: Family, hash: number): number => joined(SALTS.get(family) ?? 0, hash);

/** In English words; a Chinese word is about two characters. */
function lengthOf({ tokens }: Passage): number {
  return tokens.reduce((sum, { type }) => sum + (type === 'han' ? 0.55 : type === 'mark' ? 0 : 1), 0);
}

export const isFragment = (passage: Passage): boolean => lengthOf(passage) <= 4.5;

/** Everything about a card's text that the model weighs. Concepts are shared by both languages. */
export function textFeatures(passage: Passage, emit: Emit): void {
  emit('shape', Math.min(Math.floor(Math.log2(lengthOf(passage) + 1) * 1.5), 7), -1);
  wordFeatures(passage, emit);
  conceptFeatures(passage, emit);
}

const ENDINGS = ['ing', 'ed', 'ly', 'ers', 'er', 'ion', 's'];

/** Reduces a token to its grammar: a stop word is kept, and any other word is reduced to its ending. */
function outlineOf(token: Token | undefined): number {
  if (!token) return 0;
  if (isFiller(token)) return token.key;
  return token.type === 'han' ? 1 : 3 + ENDINGS.findIndex((ending) => token.form.endsWith(ending));
}

function wordFeatures({ tokens }: Passage, emit: Emit): void {
  let before: number | undefined;
  for (const [at, { type, form, key }] of tokens.entries()) {
    emit(type === 'word' ? 'word' : 'character', key, at);
    if (type === 'word' && /(?:s|ed|ing)$/.test(form)) emit('inflection', hashOf(form), at);
    if (before !== undefined) emit('neighbours', joined(before, key), at - 1);
    before = key;
  }
  let opening = 0;
  for (let at = 0; at < 4; at++) {
    opening = joined(opening, outlineOf(tokens[at]));
    emit('opening', opening, -1);
  }
  const last = tokens.findLastIndex(({ type }) => type !== 'mark');
  emit('edge', joined(0, tokens[0]?.key ?? 0), 0);
  emit('edge', joined(1, tokens[last]?.key ?? 0), last);
}

function conceptFeatures(passage: Passage, emit: Emit): void {
  const { tokens, terms } = passage;
  const main = inMainClause(tokens);
  const fragment = isFragment(passage);
  const nounsEnd = headEnd(tokens);
  const first = terms.find(({ from }) => main[from]);
  const last = terms.findLast(({ from }) => main[from]);
  const head = terms.findLast(({ from }) => from < nounsEnd);
  for (const [index, term] of terms.entries()) {
    const { hash, meanings, from, to } = term;
    if (to - from > 1) emit('term', hash, from);
    for (const concept of meanings) {
      emit('concept', concept, from);
      if (main[from]) emit(fragment ? 'inFragment' : 'inMain', concept, from);
      if (term === first) emit('first', concept, from);
      if (term === last) emit('last', concept, from);
      if (term === head) emit('head', concept, from);
      if (first && first.from < from)
        for (const subject of first.meanings) emit('subject', joined(subject, concept), from);
      for (let back = 1; back <= Math.min(REACH, index); back++) {
        for (const earlier of terms[index - back]?.meanings ?? []) {
          if (back === 1) emit('sequence', joined(earlier, concept), from);
          emit('pair', joined(Math.min(earlier, concept), Math.max(earlier, concept)), from);
        }
      }
    }
  }
}

/** A heading counts for more over a fragment: "Ammo" under "HUD" is a display. */
export function headingFeatures({ tokens, terms }: Passage, overFragment: boolean, emit: Emit): void {
  const both = (hash: number, token: number): void => {
    emit('heading', hash, token);
    if (overFragment) emit('headingOfFragment', hash, token);
  };
  for (const [at, { type, key }] of tokens.entries()) {
    const next = tokens[at + 1];
    if (type === 'word') both(key, at);
    else if (type === 'han' && next?.type === 'han') both(joined(key, next.key), at);
  }
  for (const { meanings, from } of terms) for (const concept of meanings) both(concept, from);
}
