import { endsSentence, endsWithColon, runInLabelOf } from '../../../core/document/prose';

/** Normalises text to NFC, removes ANSI colour codes and invisible characters, and collapses whitespace. */
export function cleanText(text: string): string {
  return text
    .replace(/[\s\u0085]+/g, ' ')
    .replace(/\p{Cc}\[[\d;]*m|[\p{Cc}\p{Cs}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069]/gu, '')
    .replace(/ {2,}/g, ' ')
    .normalize('NFC')
    .trim();
}

export function linesOf(text: string): string[] {
  return text.split(/\r\n|[\r\n\v\f\u0085\u2028\u2029]/);
}

/** A cell keeps its line breaks. */
export function cleanCell(text: string): string {
  return linesOf(text).map(cleanText).filter(Boolean).join('\n');
}

const BULLET = /^(?:[-*+–—o] |[•◦▪▫■□●○◆◇►▶➢➤‣⁃·※§\ue000-\uf8ff] ?|-(?=\p{sc=Han}))/u;
const NUMBER =
  /^(?:\d{1,3}[.)] |\d{1,3}[.．](?=\p{L})|\d{1,3}[)）、] ?|[(（](?:\d{1,3}|[a-z]|[一二三四五六七八九十]{1,3})[)）] ?|[a-z][.)] (?!g\.)|[a-z]）|[A-H][.)] |[ivx]{2,4}[.)] |[①-⑳] ?|[一二三四五六七八九十]{1,3}、)/u;
/** `3.1 Scoring` is numbered; `2.5 s to respawn` and `1.5倍伤害` are not. */
const OUTLINE_NUMBER =
  /^\d{1,2}(?:\.\d{1,2})+(?:\. | (?=\p{Lu}(?:\p{Ll}{2}| |\p{Lu}{2}))| ?(?![秒米倍分小个点格度])(?=\p{sc=Han}))/u;
const CHECKBOX = /^(?:\[[ xX]?\] |[☐☑☒✅✔✓]\ufe0f? ?)/;

/**
 * Splits a typed list marker from the rest of the line. The marker is normalised, so that it is the same for every item
 * of a list.
 */
export function typedMarkerOf(line: string): { marker: string; rest: string } | undefined {
  const typed = (OUTLINE_NUMBER.exec(line) ?? NUMBER.exec(line) ?? BULLET.exec(line))?.[0];
  const rest = line.slice(typed?.length ?? 0).replace(CHECKBOX, '');
  if (rest === line) return undefined;
  const marker = (typed?.trim() ?? '☐')
    .replace(/\d+|[①-⑳]/g, '1')
    .replace(/[a-z]+/, 'a')
    .replace(/[A-H]/, 'A')
    .replace(/[一二三四五六七八九十]+/, '一')
    .replace(/^[-*+]$/, '•');
  return { marker, rest };
}

export function isNumbered(marker: string | undefined): boolean {
  return marker !== undefined && /[1A一]/.test(marker);
}

const WIDE = /[\u2e80-\u9fff\uff00-\uffef]/;
const MIN_WRAP_WIDTH = 44;
const ENDS_MID_PHRASE = /(?:[,，、]|\b(?:an?|the|of|to|and|or|with|for|by|from|that|than|is|are|their|its))$/;
const OPENS_SENTENCE = /^(?:The|An?|Each|Every|All|When|If|After|Players?|No|There|You|We|Press|Show) /;
const USER_STORY_CLAUSE = /^(?:when|then|and|but|i want|so that)\b/i;

/** Whether `next` continues `line`. `isFull` means that the first word of `next` would not have fitted on `line`. */
export function continuesOnNextLine(line: string, next: string, isFull: boolean): boolean {
  if (endsWithColon(line) || typedMarkerOf(next)) return false;
  if (ENDS_MID_PHRASE.test(line.slice(-12))) return true;
  if (!isFull) return false;
  if (/^\p{Ll}/u.test(next)) return true;
  return !runInLabelOf(next) && (endsSentence(line) || !OPENS_SENTENCE.test(next));
}

export function joinLines(lines: readonly string[]): string {
  return lines
    .map((line, index) => {
      const next = lines[index + 1];
      if (next === undefined || WIDE.test(line.slice(-1)) || WIDE.test(next.charAt(0))) return line;
      return /\p{L}-$/u.test(line.slice(-2)) ? line : `${line} `;
    })
    .join('');
}

function widthOf(line: string): number {
  return line.length + line.split(WIDE).length - 1;
}

/**
 * Groups consecutive lines that were one paragraph before an editor wrapped it. Wrapped prose is recognised by its
 * final full stop, so a list with one requirement on each line is left alone.
 */
export function unwrap<Line extends { readonly text: string }>(lines: readonly Line[]): [Line, ...Line[]][] {
  const widths = lines.map(({ text }) => widthOf(text));
  const widest = widths.reduce((a, b) => Math.max(a, b), 0);
  const fullLines = widths.filter((width) => width >= widest - 2).length;
  const reachesStop: boolean[] = [];
  const joins: boolean[] = [];
  for (let at = lines.length - 1; at >= 0; at--) {
    const [line = '', next] = [lines[at]?.text, lines[at + 1]?.text];
    const width = widths[at] ?? 0;
    const isWide = WIDE.test(next?.charAt(0) ?? '');
    const firstWord = isWide ? 4 : (next?.split(' ', 1)[0]?.length ?? 0) + 1;
    const isFull =
      widest >= MIN_WRAP_WIDTH && width + firstWord >= widest && (!isWide || fullLines > 1 || /。./.test(line));
    const isCutShort = /^\p{Ll}/u.test(next ?? '') && !endsSentence(line) && (width > 24 || /^\p{Ll}/u.test(line));
    const isClause = /^\p{Lu}/u.test(line) && width >= MIN_WRAP_WIDTH && isCutShort;
    joins[at] =
      next !== undefined &&
      continuesOnNextLine(line, next, isClause || (!!reachesStop[at + 1] && (isFull || isCutShort)));
    reachesStop[at] = endsSentence(line) || endsWithColon(line) || (!!joins[at] && !!reachesStop[at + 1]);
  }
  const groups: [Line, ...Line[]][] = [];
  lines.forEach((line, at) => {
    const group = groups.at(-1);
    const isStory = group && /^(?:[-*] )?(?:Given|As an?) /.test(group[0].text) && USER_STORY_CLAUSE.test(line.text);
    if (group && (joins[at - 1] || isStory)) group.push(line);
    else groups.push([line]);
  });
  return groups;
}

/** Gives a term of a formula the brackets that a fraction's bar or a raised position stood for. */
export function grouped(term: string): string {
  return /^(?:\p{L}+|[\d.]+|\([^()]*\))$/u.test(term) ? term : `(${term})`;
}
