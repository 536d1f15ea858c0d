import { endsSentence, endsWithColon, runInLabelOf } from '../../../core/cards/prose';
import { typedMarkerOf } from './typed-marker';

const WIDE = /[\u2e80-\u9fff\uff00-\uffef]/;
const NARROWEST_WRAP = 44;
const HANGS = /(?:[,，、]|\b(?:an?|the|of|to|and|or|with|for|by|from|that|than|is|are|their|its))$/;
const OPENS_SENTENCE = /^(?:The|An?|Each|Every|All|When|If|After|Players?|No|There|You|We|Press|Show) /;
const STORY_GOES_ON = /^(?:when|then|and|but|i want|so that)\b/i;

/** Whether `next` continues `line`. `isFull` means that the first word of `next` would not have fitted on `line`. */
export function runsOn(line: string, next: string, isFull: boolean): boolean {
  if (endsWithColon(line) || typedMarkerOf(next)) return false;
  if (HANGS.test(line.slice(-12))) return true;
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
      widest >= NARROWEST_WRAP && width + firstWord >= widest && (!isWide || fullLines > 1 || /。./.test(line));
    const isCutShort = /^\p{Ll}/u.test(next ?? '') && !endsSentence(line) && (width > 24 || /^\p{Ll}/u.test(line));
    const isClause = /^\p{Lu}/u.test(line) && width >= NARROWEST_WRAP && isCutShort;
    joins[at] = next !== undefined && runsOn(line, next, isClause || (!!reachesStop[at + 1] && (isFull || isCutShort)));
    reachesStop[at] = endsSentence(line) || endsWithColon(line) || (!!joins[at] && !!reachesStop[at + 1]);
  }
  const groups: [Line, ...Line[]][] = [];
  lines.forEach((line, at) => {
    const group = groups.at(-1);
    const isStory = group && /^(?:[-*] )?(?:Given|As an?) /.test(group[0].text) && STORY_GOES_ON.test(line.text);
    if (group && (joins[at - 1] || isStory)) group.push(line);
    else groups.push([line]);
  });
  return groups;
}
