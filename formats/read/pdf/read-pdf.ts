import { endsSentence, endsWithColon } from '../../../core/document/prose';
import { message } from '../../../messages/translator';
import { UserError } from '../../../messages/user-error';
import type { NamedBytes } from '../../../schemas/files';
import type { Piece } from '../outline/piece';
import { continuesOnNextLine, joinLines, typedMarkerOf } from '../outline/text-lines';
import { splitFootnotes } from './footnotes';
import {
  alignedTo,
  type BodyStyle,
  bodyStyleOf,
  breaksMidSentence,
  headersAndFooters,
  inReadingOrder,
  isCode,
  type LineStack,
  looksBold,
  rightOf,
  rowsOfPage,
} from './page-layout';
import { type PdfPage, pdfPages, type Segment } from './pdf-pages';

/** A line outside any table, with the right edge at which its column wraps. */
type ProseLine = Segment & { readonly edge: number; readonly startsStack: boolean; readonly startsPage: boolean };

const POINTS_PER_COLUMN = 5;

/** A PDF stores only the positions of its characters, so paragraphs, lists and tables are inferred from those. */
export async function readPdf(file: NamedBytes, onProgress: (share: number) => void): Promise<Piece[]> {
  const pages = await pdfPages(file, onProgress);
  const marginText = headersAndFooters(pages, bodyStyleOf(pages).size);
  const kept = pages.map((page) => ({
    ...page,
    segments: page.segments.filter((each) => each.text && !marginText.has(each)),
  }));
  if (kept.every(({ segments }) => segments.length === 0))
    throw new UserError(message('import.scanned', { name: file.name }));

  const pieces: Piece[] = [...new Set([...marginText].map(({ text }) => text))].map((text) => ({
    type: 'left-out',
    reason: 'page-header',
    text,
  }));
  const body = bodyStyleOf(kept);
  let lines: ProseLine[] = [];
  let table: LineStack[][] = [];
  const flush = (): void => {
    for (const line of paragraphsOf(lines, body)) pieces.push(line);
    if (table.length > 0) pieces.push(gridOf(table, body));
    [lines, table] = [[], []];
  };
  kept.forEach((page, number) => {
    if (page.segments.length === 0) pieces.push({ type: 'left-out', reason: 'picture-page', text: String(number + 1) });
    const { segments, footnotes } = splitFootnotes(page, body);
    for (const text of footnotes) pieces.push({ type: 'left-out', reason: 'footnote', text });
    rowsOfPage(inReadingOrder({ ...page, segments })).forEach((row, at) => {
      const [stack] = row;
      if (!stack) return;
      const isListing = row.length > 1 && row.flat().every((each) => isCode(each, body));
      if (isListing || (row.length > 1 ? lines.length > 0 : table.length > 0)) flush();
      if (isListing)
        pieces.push({ type: 'code', text: row.flatMap((cell) => cell.map(({ text }) => text)).join('\n') });
      else if (row.length > 1) table.push(row);
      else {
        const edge = wrapEdgeOf(stack, page, body);
        for (const [line, each] of stack.entries())
          lines.push({ ...each, edge, startsStack: line === 0, startsPage: line + at === 0 });
      }
    });
  });
  flush();
  return pieces;
}

/** A narrow column is recognised by lines that break mid-sentence at the same position. */
function wrapEdgeOf(stack: LineStack, page: PdfPage, body: BodyStyle): number {
  const right = rightOf(stack);
  const wrapped = stack.filter(
    (line, at) => line.right > right - line.size * 5 && breaksMidSentence(line.text, stack[at + 1]?.text ?? ''),
  );
  return wrapped.length > 0 && right - stack[0].left > page.width * 0.25 ? right : body.right;
}

function continues(line: ProseLine, next: ProseLine, body: BodyStyle): boolean {
  if (Math.abs(line.size - next.size) > 1) return false;
  const isMidSentence = breaksMidSentence(line.text, next.text);
  const changesFont = looksBold(line, body) !== looksBold(next, body);
  if (changesFont && !isMidSentence && (endsSentence(line.text) || line.right < line.edge - line.size * 2))
    return false;
  const isApart = next.startsStack || next.y - line.y > body.leading * (line.size / body.size) * 1.2;
  if (isApart && !isMidSentence && !(next.startsPage && !endsSentence(line.text))) return false;
  const firstWord = /^(?:[\p{sc=Han}][，。、；]?|\S+)/u.exec(next.text)?.[0] ?? '';
  const firstWordWidth = ((next.right - next.left) * (firstWord.length + 1)) / next.text.length;
  const isFull = line.right + firstWordWidth > line.edge - line.size * 0.5;
  const startsLeftOfItem = !isMidSentence && !!typedMarkerOf(line.text) && next.left <= line.left;
  return continuesOnNextLine(
    line.text,
    next.text,
    (isFull && !(startsLeftOfItem && endsSentence(line.text))) ||
      (isMidSentence && line.right - line.left > (line.edge - line.left) * 0.6),
  );
}

function paragraphsOf(lines: readonly ProseLine[], body: BodyStyle): Piece[] {
  const groups: [ProseLine, ...ProseLine[]][] = [];
  lines.forEach((line, at) => {
    const before = lines[at - 1];
    if (!before || !continues(before, line, body) || !groups.at(-1)?.push(line)) groups.push([line]);
  });
  // Browsers print bullets as shapes, so such a list is recognised only by its indent under the line that introduces
  // it.
  let margin = Infinity;
  return groups.map((group): Piece => {
    const [first] = group;
    if (group.every((line) => isCode(line, body)))
      return { type: 'code', text: group.map((line) => line.text).join('\n') };
    const text = joinLines(group.map((line) => line.text));
    const isListed = first.left > margin + first.size * 0.8;
    if (!isListed) margin = endsWithColon(text) || first.size > body.size ? first.left : Infinity;
    const isBold = group.every((line) => looksBold(line, body));
    const isItem = isListed && !isBold && first.size <= body.size && !typedMarkerOf(text);
    const indent = (first.left - body.left) / POINTS_PER_COLUMN;
    return {
      type: 'line',
      text,
      indent,
      isBold,
      size: first.size,
      marker: isItem ? '•' : undefined,
      isTight: !first.startsStack,
    };
  });
}

function gridOf(table: readonly LineStack[][], body: BodyStyle): Piece {
  const widest = table.reduce((most, row) => (row.length > most.length ? row : most));
  const rows = table.map((row) => ({
    cells: alignedTo(widest, row).map((cell) => joinLines(cell?.map(({ text }) => text) ?? [])),
    isHeader: row.flat().every((segment) => looksBold(segment, body)),
  }));
  return { type: 'grid', rows };
}
