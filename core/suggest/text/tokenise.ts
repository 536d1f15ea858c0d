import { hashOf } from './hash';
import { stem } from './stem';

export interface Token {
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
  /([A-Z]{2,}s?(?![a-z])|[A-Z]?[a-zà-ÿ]+|[A-Z])(['’][a-z]{1,2}\b)?|([\u3400-\u9fff])|(\d+(?:[.,]\d+)*)|[,;:?(%=→，；：？（、。]|\.(?= )|\s[-–—]\s/g;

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

export function tokenise(text: string): Token[] {
  const tokens: Token[] = [];
  const add = (type: Token['type'], form: string, start: number, end: number): void => {
    tokens.push({ type, form, key: hashOf(type === 'word' ? stem(form) : form), start, end });
  };
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const [all, word, clitic, han, number] = match;
    const end = match.index + all.length;
    if (word) add('word', clitic?.endsWith('t') ? 'not' : word.toLowerCase(), match.index, end);
    else if (han) add('han', han, match.index, end);
    else if (number) add('number', '0', match.index, end);
    else add('mark', all.length > 1 ? ':' : (MARKS[all] ?? all), match.index, end);
  }
  return tokens;
}
