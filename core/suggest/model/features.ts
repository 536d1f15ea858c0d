import { combineHashes, hashOf } from '../text/hash';
import { findPhrases, type Phrase, type PhraseBook } from '../text/phrases';
import { isStopWord, type TextToken, tokenise } from '../text/tokenise';

/** A text with the lexicon's terms found in it. A term's meanings are the numbers of its concepts. */
export interface TokenisedText {
  readonly text: string;
  readonly tokens: readonly TextToken[];
  readonly terms: readonly Phrase<number>[];
}

/** Text beyond this length is ignored, because a card's subject is clear long before it. */
export const MAX_CHARACTERS_READ = 600;

export function tokeniseWithTerms(text: string, lexicon: PhraseBook<number>): TokenisedText {
  const tokens = tokenise(text.slice(0, MAX_CHARACTERS_READ));
  return { text, tokens, terms: findPhrases(tokens, lexicon) };
}

/** Each family of features, with the factor that scales its features during training. */
export const FEATURE_FAMILIES = {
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
  outerHeading: 0.4,
  style: 0.7,
  form: 1.5,
  engineClass: 1.5,
} as const;
export type FeatureFamily = keyof typeof FEATURE_FAMILIES;

/** Receives one feature, with the index of the first token that it comes from, or -1. */
export type EmitFeature = (family: FeatureFamily, hash: number, token: number) => void;

const SALTS = new Map(Object.keys(FEATURE_FAMILIES).map((family) => [family, hashOf(family)]));
/** How many terms back a concept is paired with another. */
const PAIR_DISTANCE = 4;

export const featureKey = (family: FeatureFamily, hash: number): number => combineHashes(SALTS.get(family) ?? 0, hash);

/** In English words; a Chinese word is about two characters. */
function lengthOf({ tokens }: TokenisedText): number {
  return tokens.reduce((sum, { type }) => sum + (type === 'han' ? 0.55 : type === 'mark' ? 0 : 1), 0);
}

const isFragment = (passage: TokenisedText): boolean => lengthOf(passage) <= 4.5;

/** Everything about a card's text that the model weighs. Concepts are shared by both languages. */
export function textFeatures(passage: TokenisedText, emit: EmitFeature): void {
  emit('shape', Math.min(Math.floor(Math.log2(lengthOf(passage) + 1) * 1.5), 7), -1);
  wordFeatures(passage, emit);
  conceptFeatures(passage, emit);
  styleFeatures(passage, emit);
}

/** How a text is written, whatever it is about. Stories, plans and opinions are told from requirements by this. */
const STYLES: readonly RegExp[] = [
  /\b(?:I|[Ww]e|[Oo]ur|[Mm]y|us|me)\b|我|笔者|本人/,
  /\b(?:was|were|had|did|been|became|began|came|went|took|made|thought|wanted|decided)\b|曾|当年|原本/i,
  /\b(?:would|could|might|maybe|perhaps|probably|hopefully)\b|也许|或许|考虑/i,
  /\b(?:he|she|his|her|him)\b|[他她](?!们)/i,
  /\b(?:because|so that|in order to|this (?:makes|gives|allows|means|way|will|is)|which (?:makes|gives|adds))\b|为了|从而|使得|因为|以此|让玩家/i,
  /\b(?:the|this|our) game\b|本游戏|本作|这款|该游戏/i,
  /\b(?:like|similar to|such as|unlike)\b|类似|[《》]/i,
  /\b(?:19|20)\d\d\b/,
  /https?:|www\.|\.(?:png|jpe?g|com|pdf|md)\b/i,
  /[?？]\s*$/,
  /[!！]/,
  /["“”「]/,
  /[.。]$/,
  /\d/,
  /[a-z,] [A-Z][a-z]+ [A-Z][a-z]/,
  /^[^:：]{1,40}[:：]/,
  /[a-z][A-Z][a-z]|[A-Za-z]_[A-Za-z]|\w\(\)/,
];

/** Forms of text that say more than their words: a pitch, a field with its type, and a row of figures. */
const FORMS: readonly RegExp[] = [
  /\b(?:is|will be) an? (?:[\w.,'’-]+ ){0,7}(?:game|platformer|shooter|roguelike|RPG)\b|是一[款个].{0,24}(?:游戏|手游)/,
  /[#(（：:] ?(?:u?int\d*|float|string|bool|array)\b/i,
  /[:：] ?[-+]?\d[^:：]{0,40}[;；][^:：]{1,32}[:：]/,
];

const ENGINE_CLASS =
  /Game(?:Mode|State|Instance)|Player(?:State|Controller)|AIController|SaveGame|(?:User)?Widget\b|\bWBP_|\bB[TB]_/g;

function styleFeatures({ text, tokens, terms }: TokenisedText, emit: EmitFeature): void {
  const read = text.slice(0, MAX_CHARACTERS_READ);
  for (let at = 0; at < STYLES.length; at++) if (STYLES[at]?.test(read)) emit('style', at, -1);
  for (let at = 0; at < FORMS.length; at++) if (FORMS[at]?.test(read)) emit('form', at, -1);
  const inTerms = terms.reduce((sum, { from, to }) => sum + to - from, 0);
  emit('style', STYLES.length + Math.round((5 * inTerms) / (tokens.length + 1)), -1);
  if (read.search(ENGINE_CLASS) < 0) return;
  for (const { 0: name, index } of read.matchAll(ENGINE_CLASS)) {
    const token = tokens.findIndex(({ end }) => end > index);
    emit('engineClass', hashOf(name), token);
  }
}

const ENDINGS = ['ing', 'ed', 'ly', 'ers', 'er', 'ion', 's'];

/** Reduces a token to its grammar: a stop word is kept, and any other word is reduced to its ending. */
function grammarKeyOf(token: TextToken | undefined): number {
  if (!token) return 0;
  if (isStopWord(token)) return token.key;
  return token.type === 'han' ? 1 : 3 + ENDINGS.findIndex((ending) => token.form.endsWith(ending));
}

function wordFeatures({ tokens }: TokenisedText, emit: EmitFeature): void {
  let before: number | undefined;
  tokens.forEach(({ type, form, key }, at) => {
    emit(type === 'word' ? 'word' : 'character', key, at);
    if (type === 'word' && /(?:s|ed|ing)$/.test(form)) emit('inflection', hashOf(form), at);
    if (before !== undefined) emit('neighbours', combineHashes(before, key), at - 1);
    before = key;
  });
  let opening = 0;
  for (let at = 0; at < 4; at++) {
    opening = combineHashes(opening, grammarKeyOf(tokens[at]));
    emit('opening', opening, -1);
  }
  const last = tokens.findLastIndex(({ type }) => type !== 'mark');
  emit('edge', combineHashes(0, tokens[0]?.key ?? 0), 0);
  emit('edge', combineHashes(1, tokens[last]?.key ?? 0), last);
}

function conceptFeatures(passage: TokenisedText, emit: EmitFeature): void {
  const { tokens, terms } = passage;
  const main = inMainClause(tokens);
  const fragment = isFragment(passage);
  const nounsEnd = headEnd(tokens);
  const first = terms.find(({ from }) => main[from]);
  const last = terms.findLast(({ from }) => main[from]);
  const head = terms.findLast(({ from }) => from < nounsEnd);
  terms.forEach((term, index) => {
    const { hash, meanings, from, to } = term;
    if (to - from > 1) emit('term', hash, from);
    for (const concept of meanings) {
      emit('concept', concept, from);
      if (main[from]) emit(fragment ? 'inFragment' : 'inMain', concept, from);
      if (term === first) emit('first', concept, from);
      if (term === last) emit('last', concept, from);
      if (term === head) emit('head', concept, from);
      if (first && first.from < from)
        for (const subject of first.meanings) emit('subject', combineHashes(subject, concept), from);
      for (let back = 1; back <= Math.min(PAIR_DISTANCE, index); back++) {
        for (const earlier of terms[index - back]?.meanings ?? []) {
          if (back === 1) emit('sequence', combineHashes(earlier, concept), from);
          emit('pair', combineHashes(Math.min(earlier, concept), Math.max(earlier, concept)), from);
        }
      }
    }
  });
}

/** The families of a heading's features. The nearest counts for more over a fragment: "Ammo" under "HUD" is a display. */
export const familiesOfNearest = (passage: TokenisedText): FeatureFamily[] =>
  isFragment(passage) ? ['heading', 'headingOfFragment'] : ['heading'];

export function headingFeatures(
  { tokens, terms }: TokenisedText,
  families: readonly FeatureFamily[],
  emit: EmitFeature,
): void {
  const inEach = (hash: number, token: number): void => {
    for (const family of families) emit(family, hash, token);
  };
  for (const [at, { type, key }] of tokens.entries()) {
    const next = tokens[at + 1];
    if (type === 'word') inEach(key, at);
    else if (type === 'han' && next?.type === 'han') inEach(combineHashes(key, next.key), at);
  }
  for (const { meanings, from } of terms) for (const concept of meanings) inEach(concept, from);
}

const OPENS_CONDITION = new Set(
  'if when whenever once after until unless while upon before so because since during 如 若 当 一'.split(' '),
);
const CLOSES_CONDITION = new Set(['时', '后', '中', '下']);
const ENDS_HEAD = new Set(
  'of for in on at to with from that which who by per across between is are has have can must should will ( , : ;'.split(
    ' ',
  ),
);

const isBreak = (token: TextToken | undefined): boolean => token?.type === 'mark' && ',;:'.includes(token.form);

function opensCondition(tokens: readonly TextToken[], at: number): boolean {
  const token = tokens[at];
  if (!token || !OPENS_CONDITION.has(token.form)) return false;
  if (token.type === 'word') return true;
  const next = tokens[at + 1]?.form;
  return token.form === '若' || (token.form === '当' ? next !== '前' : next === '果' || next === '旦');
}

/**
 * Whether each token is in the main clause. What a sentence asks for is there, and not in its condition: "when the
 * match ends, show the scores" is a display, and 比赛结束后显示比分 too.
 */
function inMainClause(tokens: readonly TextToken[]): boolean[] {
  const main: boolean[] = [];
  let clauseStart = 0;
  let inCondition = false;
  tokens.forEach((token, at) => {
    inCondition ||= opensCondition(tokens, at);
    main.push(!inCondition);
    const closes = closesCondition(tokens, at);
    if (closes) main.fill(false, clauseStart);
    if (closes || isBreak(token) || token.form === '则') {
      clauseStart = at + 1;
      inCondition = false;
    }
  });
  return main.includes(true) ? main : main.fill(true);
}

function closesCondition(tokens: readonly TextToken[], at: number): boolean {
  const form = tokens[at]?.form ?? '';
  const next = tokens[at + 1];
  if (!CLOSES_CONDITION.has(form) || !next || at < 2) return false;
  if (isBreak(next)) return true;
  const isInWord =
    '间长限台退坐摇方'.includes(next.form) || '计实同小最然背加延限超'.includes(tokens[at - 1]?.form ?? '');
  return (form === '时' || form === '后') && !isInWord;
}

/** Where the opening noun phrase ends. Its last term is what a fragment names: "boss health bar" is a bar. */
function headEnd(tokens: readonly TextToken[]): number {
  const end = tokens.findIndex(({ form }, at) => at > 0 && ENDS_HEAD.has(form));
  return end < 0 ? tokens.length : end;
}
