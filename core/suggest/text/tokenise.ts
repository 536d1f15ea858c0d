import type { Language } from '../../../schemas/language';
import { hashOf } from './hash';

export interface TextToken {
  readonly type: 'word' | 'han' | 'number' | 'mark';
  /** In lower case. Every number is `0`, and a full-width mark becomes its ASCII equivalent. */
  readonly form: string;
  /** The hash of the form's stem. */
  readonly key: number;
  readonly start: number;
  readonly end: number;
}

/**
 * Identifiers are split at their capitals. Chinese is split into characters, since segmenters cut game terms in two.
 */
const TOKEN =
  /(?:[A-Z]{2,}s?(?![a-z])|[A-Z]?[a-zà-ÿ]+|[A-Z])(?:['’][a-z]{1,2}\b)?|[\u3400-\u9fff]|\d+(?:[.,]\d+)*|[,;:?(%=→，；：？（、。]|\.(?= )|\s[-–—]\s/g;

const MARKS: Readonly<Record<string, string>> = {
  '，': ',',
  '；': ';',
  '。': ';',
  '.': ';',
  '：': ':',
  '？': '?',
  '（': '(',
  '=': ':',
  '→': ':',
};

/** What a token is, wherever it stands. */
type Lexeme = Omit<TextToken, 'start' | 'end'>;

function lexeme(type: TextToken['type'], form: string): Lexeme {
  return { type, form, key: hashOf(type === 'word' ? stem(form) : form) };
}

function classify(spelling: string): Lexeme {
  if (languageOfText(spelling) === 'zh') return lexeme('han', spelling);
  if (!/^[A-Za-zà-ÿ]/.test(spelling)) return lexeme('mark', spelling.length > 1 ? ':' : (MARKS[spelling] ?? spelling));
  const [word = '', clitic] = spelling.split(/['’]/);
  return lexeme('word', clitic?.endsWith('t') ? 'not' : word.toLowerCase());
}

const NUMBER = lexeme('number', '0');
/** A design repeats a few thousand words, so each is stemmed only once. */
const lexemes = new Map<string, Lexeme>();
const MOST_LEXEMES = 50_000;

function lexemeOf(spelling: string): Lexeme {
  const first = spelling.charAt(0);
  if (first >= '0' && first <= '9') return NUMBER;
  const known = lexemes.get(spelling);
  if (known) return known;
  if (lexemes.size === MOST_LEXEMES) lexemes.clear();
  const found = classify(spelling);
  lexemes.set(spelling, found);
  return found;
}

export function tokenise(text: string): TextToken[] {
  const tokens: TextToken[] = [];
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const { type, form, key } = lexemeOf(match[0]);
    tokens.push({ type, form, key, start: match.index, end: TOKEN.lastIndex });
  }
  return tokens;
}

/** Words that mean something else without their ending. */
const NEVER_STEMMED = new Set(
  `setting rating building ending lighting marketing binding mapping warning standing training opening fishing
  pacing listing gaming evening during fed speed bleed need feed seed red united hundred news its this has was does as is`.split(
    /\s+/,
  ),
);

function singular(word: string): string {
  if (word.length > 4 && word.endsWith('ies')) return `${word.slice(0, -3)}y`;
  return word.length > 3 && /[^su]s$/.test(word) ? word.slice(0, -1) : word;
}

/** One form for "capture", "captures", "captured" and "capturing". It need not be a word. */
export function stem(word: string): string {
  if (NEVER_STEMMED.has(word)) return word;
  const one = singular(word);
  if (NEVER_STEMMED.has(one) || one.length < 4) return one;
  if (one.endsWith('ied')) return one.length > 4 ? `${one.slice(0, -3)}y` : one.slice(0, -1);
  if (one.endsWith('e')) return one.slice(0, -1);
  const bare = one.slice(0, one.endsWith('ing') ? -3 : one.endsWith('ed') ? -2 : undefined);
  if (bare === one || !/[aeiouy]/.test(bare)) return one;
  if (bare.length === 2) return `${bare}e`;
  return bare.length > 3 && /([^lsfz])\1$/.test(bare) ? bare.slice(0, -1) : bare;
}

const STOP_WORDS = new Set(
  `a an the and or but of to in on at by for from with as is are be been was were it its this that these those they their
  them he his she her there then than so also into up out i my we our you your do does has have had will would can may
  must shall should not no if when while after before once until each every per all any
  的 了 着 和 与 或 及 在 是 为 有 被 把 将 会 从 对 向 于 以 之 其 该 此 这 那 个 一 并 且 而 也 都 就 则 即 时 后 可 要 需 应 每 不 当`.split(
    /\s+/,
  ),
);

/** Whether a token has no meaning by itself: punctuation, a number or a function word. */
export function isStopWord({ type, form }: TextToken): boolean {
  return type === 'mark' || type === 'number' || STOP_WORDS.has(form);
}

/** One Chinese character is enough, because Chinese documents are full of English identifiers but not the reverse. */
export function languageOfText(text: string): Language {
  return /[\u3400-\u9fff]/.test(text) ? 'zh' : 'en';
}
