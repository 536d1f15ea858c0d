import { visit } from 'jsonc-parser';
import { jsonrepair } from 'jsonrepair';
import { message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import { MAX_NESTING } from '../../schemas/project';
import { PROPOSAL_LIMITS } from './limits';
import { LIST_NAMES } from './proposal';

/** An object or a list of objects in a chat answer. */
export interface FoundJson {
  /** It is undefined if the text is past mending. */
  readonly value: unknown;
  readonly source: string;
  readonly isFenced: boolean;
  readonly isMended: boolean;
  /** If it breaks off, the text after its last whole entry. */
  readonly lostTail?: string;
}

/** A fence may follow the last brace on its line, but backticks inside a string are not one. */
const FENCE = /(?:^[ \t]{0,12}|(?<=[}\]] ?))(?:```|~~~)|```(?=json)/im;
const BLOCK_QUOTE = /^[ \t]{0,12}>[ >]*/gm;
/** A bracket, any comments, and a first key. No comment may hold a brace, or the search would go over it again and again. */
const START =
  /(?:[[［【]\s{0,200})?[{｛](?:\s|(?:\/\/|#)[^\n{｛]{0,200}\n|\/\*[^*{｛]{0,500}\*\/){0,200}(?:["'“”‘＂「][^\n"'“”’＂」]{1,60}["'“”’＂」]|[A-Za-z_]{1,30})\s{0,9}[:：]/g;

/** Finds the JSON among the prose and the fences of an answer, in order. */
export function findJson(answer: string): FoundJson[] {
  // Valid JSON is taken as it is, whatever its strings hold.
  const whole = attempt(() => parse(answer));
  if (typeof whole === 'object' && whole !== null) {
    return [{ value: whole, source: answer, isFenced: false, isMended: false }];
  }
  const found: FoundJson[] = [];
  for (const { text, isFenced } of stretchesOf(answer)) {
    const starts = new RegExp(START);
    for (let start = starts.exec(text); start; start = starts.exec(text)) {
      if (found.length === PROPOSAL_LIMITS.pieces)
        throw new UserError(message('proposal.too-many-pieces', { limit: found.length }));
      const { json, end, lostTail } = scan(text, start.index);
      const source = text.slice(start.index, end);
      const exact = attempt(() => parse(source));
      const value = exact ?? attempt(() => parse(jsonrepair(json)));
      found.push({ value, source, isFenced, isMended: exact === undefined, lostTail });
      starts.lastIndex = end;
    }
  }
  return found;
}

/** Splits an answer at its fences. One that names JSON always opens, since an answer that breaks off leaves its own open. */
function stretchesOf(answer: string): { text: string; isFenced: boolean }[] {
  let isFenced = false;
  return answer
    .replace(BLOCK_QUOTE, '')
    .split(FENCE)
    .map((text, index) => {
      isFenced = index > 0 && (!isFenced || /^[`~]*json/i.test(text));
      return { text, isFenced };
    });
}

/** `JSON.parse` keeps only the last of a list that is given twice, so the object is split into several where one repeats. */
function parse(json: string): unknown {
  const value: unknown = JSON.parse(json);
  const seen = new Set<string>();
  const cuts: number[] = [];
  visit(json, {
    onObjectProperty(key, offset, _length, _line, _column, path) {
      if (!LIST_NAMES.some((list) => list === key) || path().length > 0) return;
      if (seen.has(key)) cuts.push(json.lastIndexOf(',', offset));
      seen.add(key);
    },
  });
  if (cuts.length === 0) return value;
  const objects = [-1, ...cuts].map((cut, index) => json.slice(cut + 1, cuts[index]));
  return JSON.parse(`[${objects.join('},{')}]`);
}

function attempt(read: () => unknown): unknown {
  try {
    return read();
  } catch {
    return undefined;
  }
}

const PUNCTUATION = new Map(Array.from('｛｝［］【】：，、', (mark, index) => [mark, '{}[][]:,,'.charAt(index)]));
const CLOSING_QUOTES = new Map([
  ['"', '"”'],
  ["'", "'"],
  ['“', '”“"'],
  ['”', '”"'],
  ['‘', '’'],
  ['＂', '＂'],
  ['「', '」'],
]);
const COMMENT = /(?:\/\/|#)[^\n]*|\/\*[\s\S]*?(?:\*\/|$)/y;

/**
 * Reads to the bracket that ends a value, and gives it ASCII punctuation. A value that breaks off is taken up to its last
 * whole entry, because half an entry may name another class than the one that was meant.
 */
function scan(text: string, start: number): { json: string; end: number; lostTail?: string } {
  const tokens: string[] = [];
  /** The brackets that are still to close, the innermost first. */
  let open = '';
  let whole = { tokens: 0, open, at: start };
  let at = start;
  const close = (): void => {
    tokens.push(open.charAt(0));
    open = open.slice(1);
    if (!open.includes('}]')) whole = { tokens: tokens.length, open, at };
  };
  do {
    COMMENT.lastIndex = at;
    const character = PUNCTUATION.get(text.charAt(at)) ?? text.charAt(at);
    at++;
    if (CLOSING_QUOTES.has(character)) {
      const string = scanString(text, at, character);
      tokens.push(string.json);
      at = string.end;
    } else if ('/#'.includes(character) && COMMENT.test(text)) at = COMMENT.lastIndex;
    else if (character === '{' || character === '[') {
      // An entry that starts where a key is due means that the one before it lacks its closing brace.
      if (character === '{' && open.startsWith('}]') && tokens.findLast((token) => token.trim()) === ',') {
        tokens.length = tokens.lastIndexOf(',');
        close();
        tokens.push(',');
      }
      tokens.push(character);
      open = (character === '{' ? '}' : ']') + open;
      if (open.length > MAX_NESTING) throw new UserError(message('proposal.too-deep', { limit: MAX_NESTING }));
    } else if (character === '}' || character === ']') {
      if (character === ']' && open.startsWith('}]')) close();
      // A brace too many inside a list is dropped, but the last one may stand for the list's own bracket too.
      if (character === '}' && open === ']}' && text.slice(at, at + 200).trim() === '') close();
      if (open.startsWith(character)) close();
    } else tokens.push(character);
  } while (open !== '' && at < text.length);
  if (open === '') return { json: tokens.join(''), end: at };
  const lostTail = text.slice(whole.at).replace(/^[\s,，]+/, '');
  return { json: tokens.slice(0, whole.tokens).join('') + whole.open, end: at, lostTail };
}

/** What may follow the quote that ends a string. Any other quote is one that the model forgot to escape. */
const AFTER_STRING =
  /\s*(?:$|[:：}\]｝］】]|\/[/*]|# |[,，、]\s*(?:$|["'“”‘＂「{[｛［【}\]｝］】\d/#-]|true|false|null|\w+\s*[:：])|"\w+"\s*:)|[ \t\r]*\n/y;

function scanString(text: string, start: number, quote: string): { json: string; end: number } {
  const closers = CLOSING_QUOTES.get(quote) ?? quote;
  let contents = '';
  let quotations = 0;
  for (let at = start; at < text.length; at++) {
    const character = text.charAt(at);
    AFTER_STRING.lastIndex = at + 1;
    const isInner = character === '”' && quotations > 0;
    if (!isInner && closers.includes(character) && AFTER_STRING.test(text))
      return { json: `"${contents}"`, end: at + 1 };
    if (character === '“') quotations++;
    if (isInner) quotations--;
    if (character === '\\') contents += character + text.charAt(++at);
    else contents += character === '"' ? '\\"' : character;
  }
  return { json: '', end: text.length };
}
