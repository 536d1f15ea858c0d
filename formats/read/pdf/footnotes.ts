import { joinLines } from '../outline/text-lines';
import type { BodyStyle } from './page-layout';
import type { PdfPage, Segment } from './pdf-pages';

const NUMBER = /^(\d{1,2}|[①-⑨]|\[\d{1,2}\]) ?(?=\p{L})/u;
const MARK = /(?<=\p{L}{2}[.,])\d{1,2}(?= |$)|(?<=[。，])\d{1,2}$|(?<=[\p{L}.,。，])(?:[①-⑨]|\[\d{1,2}\])/gu;

/**
 * Footnotes are the small lines at the foot of a page. Each starts with a number that also ends a sentence above, which
 * tells it from a numbered list in small print.
 */
export function splitFootnotes(
  { segments, height }: PdfPage,
  body: BodyStyle,
): { segments: Segment[]; footnotes: string[] } {
  const endOfBody = segments.reduce((most, { size, y }) => (size < body.size ? most : Math.max(most, y)), height * 0.7);
  const marks = new Set(segments.flatMap(({ text, y }) => (y > endOfBody ? [] : (text.match(MARK) ?? []))));
  const notes = new Map<string, string>();
  const noteLines = new Set<Segment>();
  let number: string | undefined;
  for (const line of segments.filter(({ y }) => y > endOfBody).sort((a, b) => a.y - b.y)) {
    const [, own] = NUMBER.exec(line.text) ?? [];
    if (own && (marks.has(own) || number)) number = own;
    if (!number) continue;
    const start = notes.get(number);
    notes.set(number, start ? joinLines([start, line.text]) : line.text.replace(NUMBER, ''));
    noteLines.add(line);
  }
  return {
    segments: segments
      .filter((segment) => !noteLines.has(segment))
      .map((segment) => ({ ...segment, text: segment.text.replace(MARK, (mark) => (notes.has(mark) ? '' : mark)) })),
    footnotes: [...notes.values()],
  };
}
