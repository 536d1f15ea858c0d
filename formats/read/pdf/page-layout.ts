import { endsSentence, hasIdeographs } from '../../../core/document/prose';
import { PAGE_NUMBER } from '../../../core/import/drafting/boilerplate-patterns';
import { headerKindOf } from '../../../core/import/drafting/tables';
import type { PdfPage, Segment } from './pdf-pages';

/** The style of a document's body text. */
export interface BodyStyle {
  readonly size: number;
  /** The distance from one baseline to the next. */
  readonly leading: number;
  readonly fonts: ReadonlySet<string>;
  readonly isMonospaced: boolean;
  readonly left: number;
  readonly right: number;
}

export function bodyStyleOf(pages: readonly PdfPage[]): BodyStyle {
  const segments = pages.flatMap((page) => page.segments);
  const lettersBy = <Key>(keysOf: (segment: Segment) => Iterable<Key>): [Key, number][] => {
    const letters = new Map<Key, number>();
    for (const each of segments)
      for (const key of keysOf(each)) letters.set(key, (letters.get(key) ?? 0) + each.text.length);
    return [...letters].sort((a, b) => b[1] - a[1]);
  };
  const fonts = lettersBy((each) => each.fonts);
  const size = lettersBy((each) => [each.size])[0]?.[0] ?? 0;
  const lineGaps = segments
    .flatMap((each, at) => (each.size === size ? [(segments[at + 1]?.y ?? 0) - each.y] : []))
    .filter((gap) => gap >= size)
    .sort((a, b) => a - b);
  const left = segments.reduce((least, each) => Math.min(least, each.left), Infinity);
  const right = segments.reduce((most, each) => Math.max(most, each.right), 0);
  // If no line has wrapped, the right margin cannot be measured and is assumed to mirror the left one.
  const mirrored = (pages[0]?.width ?? 0) - left;
  const wraps = segments.some(
    ({ right: end, text }, at) => end > right - size * 3 && breaksMidSentence(text, segments[at + 1]?.text ?? ''),
  );
  return {
    size,
    leading: lineGaps[Math.floor(lineGaps.length / 8)] ?? size * 1.5,
    fonts: new Set(fonts.filter(([, letters]) => letters > (fonts[0]?.[1] ?? 0) * 0.4).map(([font]) => font)),
    isMonospaced: lettersBy((each) => [each.isMonospaced])[0]?.[0] ?? false,
    left,
    right: wraps || right > mirrored - size * 2 ? right : mirrored,
  };
}

/** Whether the line ends in the middle of a sentence that the next line continues. */
export function breaksMidSentence(line: string, next: string): boolean {
  if (endsSentence(line)) return false;
  return (
    /^\p{Ll}/u.test(next) || (/[，。]/.test(line) && /\p{sc=Han}$/u.test(line.slice(-1)) && /^[^：]{1,12}。/.test(next))
  );
}

/** A PDF need not say which fonts are bold, so any font that the body text does not use counts as bold. */
export function looksBold({ fonts }: Segment, body: BodyStyle): boolean {
  return [...fonts].every((font) => !body.fonts.has(font));
}

/** Chinese fonts are all monospaced, so that alone does not mean code. */
export function isCode({ isMonospaced, text }: Segment, body: BodyStyle): boolean {
  return isMonospaced && !body.isMonospaced && !hasIdeographs(text);
}

/** Fractions of the page's height, measured from its top and from its bottom. */
const MARGIN = 0.13;
const OUTER_MARGIN = 0.06;

const patternOf = ({ text }: Segment): string => text.replace(/\d+/g, '0');
const isWithin = (share: number, { y }: Segment, { height }: PdfPage): boolean =>
  Math.min(y, height - y) < height * share;

/** Finds headers, footers and page numbers, which are in a margin and repeat from page to page. */
export function headersAndFooters(pages: readonly PdfPage[], bodySize: number): Set<Segment> {
  const keyOf = (segment: Segment): string => `${Math.round(segment.y / 4)} ${segment.size} ${patternOf(segment)}`;
  const counts = new Map<string, number>();
  const inBody = new Map<string, number>();
  const marginal = pages.flatMap((page) =>
    page.segments.flatMap((segment) => {
      const isMarginal = isWithin(MARGIN, segment, page);
      const [tally, key] = isMarginal ? [counts, keyOf(segment)] : [inBody, patternOf(segment)];
      tally.set(key, (tally.get(key) ?? 0) + 1);
      return isMarginal ? [{ segment, page }] : [];
    }),
  );
  const running = marginal.filter(({ segment, page }) => {
    const line = page.segments.filter(({ y }) => Math.abs(y - segment.y) < 2);
    const isAlone = line.length === 1;
    // This is a table row, since a table may repeat its header on every page.
    if (line.length > 3 || line.filter(({ text }) => headerKindOf(text)).length > 1) return false;
    if (PAGE_NUMBER.test(segment.text) || (isAlone && /^[-– ]*\d+(?: ?\/ ?\d+)?[-– ]*$/.test(segment.text)))
      return true;
    if (isWithin(OUTER_MARGIN, segment, page) && segment.size < bodySize * 0.9) return true;
    const repeats = counts.get(keyOf(segment)) ?? 0;
    const isNearBody = page.segments.some(
      ({ y }) => Math.abs(y - segment.y) > 2 && Math.abs(y - segment.y) < bodySize * 1.7,
    );
    const isBodyPattern = isNearBody && (inBody.get(patternOf(segment)) ?? 0) > 1;
    return (
      !/^\d+\.\d+$/.test(segment.text) &&
      repeats >= Math.max(2, pages.length * 0.3) &&
      segment.size <= bodySize * 1.3 &&
      !isBodyPattern
    );
  });
  return new Set(running.map(({ segment }) => segment));
}

const MIN_LINES_IN_COLUMN = 4;

/** Some programs draw a page of two columns row by row. This puts the left column's lines before the right one's. */
export function inReadingOrder({ segments, width }: PdfPage): readonly Segment[] {
  const isLeft = ({ right }: Segment): boolean => right < width * 0.53;
  const isRight = ({ left }: Segment): boolean => left > width * 0.47;
  // The cells of a table wrap too, but seldom is each one half of the page wide and most of its lines cut short.
  const isProse = (lines: readonly Segment[]): boolean =>
    lines.length >= MIN_LINES_IN_COLUMN &&
    lines.filter(
      (line, at) => line.right - line.left > width * 0.28 && breaksMidSentence(line.text, lines[at + 1]?.text ?? ''),
    ).length >=
      lines.length * 0.4;
  // A line across the middle, such as a title, ends the columns above it.
  const bands: Segment[][] = [[]];
  for (const segment of segments) {
    if (isLeft(segment) || isRight(segment)) bands.at(-1)?.push(segment);
    else bands.push([segment], []);
  }
  return bands.flatMap((band) => {
    const [left, right] = [band.filter(isLeft), band.filter((each) => !isLeft(each))];
    return isProse(left) && isProse(right) ? [...left, ...right].map((each) => ({ ...each, isInColumn: true })) : band;
  });
}

/** Consecutive lines that are aligned vertically, as in a paragraph, a list or a cell. */
export type LineStack = [Segment, ...Segment[]];

/** A multiple of the font size. */
const MAX_LEADING = 2.1;

const leftOf = (stack: LineStack): number => stack.reduce((least, { left }) => Math.min(least, left), Infinity);
export const rightOf = (stack: LineStack): number => stack.reduce((most, { right }) => Math.max(most, right), 0);

const MAX_CELL_LINES = 24;

const bottomOf = (stack: LineStack): number => (stack.at(-1) ?? stack[0]).y;

function stacksOf(segments: readonly Segment[]): LineStack[] {
  const stacks: LineStack[] = [];
  segments.forEach((segment, at) => {
    const last = segments[at - 1];
    const isUnder = last && segment.y > last.y && segment.y - last.y < last.size * MAX_LEADING;
    const overlaps = last && segment.left < last.right && segment.right > last.left;
    const neighbour = stacks.at(-2)?.at(-1);
    const leavesCell =
      last &&
      neighbour &&
      neighbour.right < last.left &&
      neighbour.y >= (stacks.at(-1)?.[0].y ?? 0) - 1 &&
      segment.left < neighbour.right;
    if (!isUnder || !overlaps || leavesCell || !stacks.at(-1)?.push(segment)) stacks.push([segment]);
  });
  return stacks;
}

/** Groups a page's text into rows of stacks. A row with one stack is prose, and a row with several is a table row. */
export function rowsOfPage(segments: readonly Segment[]): LineStack[][] {
  const rows: LineStack[][] = [];
  for (const stack of stacksOf(segments)) {
    const row = rows.at(-1) ?? [];
    const before = row.at(-1);
    const cell = before && row.length === 1 ? firstCellIn(before, stack) : before;
    if (!before || !cell || !isBeside(stack, cell, row)) rows.push([stack]);
    else if (cell.length === before.length) row.push(stack);
    else {
      before.length -= cell.length;
      rows.push([cell, stack]);
    }
  }
  return rows;
}

/** Separates a table's first cell from the text above it, which may be as close as the cell's own lines are. */
function firstCellIn(stack: LineStack, next: LineStack): LineStack | undefined {
  const { size } = stack.at(-1) ?? stack[0];
  const endTogether = Math.abs(bottomOf(stack) - bottomOf(next)) < 1;
  const isBefore = (line: Segment): boolean =>
    line.right > leftOf(next) || line.size !== size || (endTogether && line.y < next[0].y - 1);
  const [first, ...rest] = stack.slice(stack.findLastIndex(isBefore) + 1);
  return first && [first, ...rest];
}

/** Two tall stacks side by side are the columns of the page, not table cells. */
function isBeside(stack: LineStack, cell: LineStack, row: readonly LineStack[]): boolean {
  const slack = stack[0].size;
  const sharesHeight = [cell, ...row.slice(0, -1)].some(
    (other) => stack[0].y < bottomOf(other) + slack && bottomOf(stack) > other[0].y - slack,
  );
  return (
    sharesHeight &&
    !stack[0].isInColumn &&
    leftOf(stack) > rightOf(cell) - 1 &&
    (cell.length < MAX_CELL_LINES / 3 || stack.length + cell.length < MAX_CELL_LINES)
  );
}

/** An empty cell leaves no text, so a row's cells are matched by position to the columns of the table's widest row. */
export function alignedTo(columns: readonly LineStack[], row: readonly LineStack[]): (LineStack | undefined)[] {
  if (row.length >= columns.length) return [...row];
  const cells: (LineStack | undefined)[] = [];
  for (const cell of row) {
    const distances = columns.map((column) =>
      Math.min(
        Math.abs(leftOf(column) - leftOf(cell)),
        Math.abs(leftOf(column) + rightOf(column) - leftOf(cell) - rightOf(cell)) / 2,
      ),
    );
    cells[Math.max(cells.length, distances.indexOf(Math.min(...distances)))] = cell;
  }
  return Array.from(cells);
}
