import { headerKindOf, looksLikeId } from '../../../core/cards/drafting/column-words';
import { endsSentence, isName, isStatement, wordsIn } from '../../../core/cards/prose';
import { cleanCell } from './clean-text';
import { isFigure } from './islands';
import type { GridRow, Piece } from './piece';

const filledOf = ({ cells }: GridRow): string[] => cells.filter(Boolean);
const knownHeaders = (row: GridRow): number => filledOf(row).filter(headerKindOf).length;

/** Turns a grid into table rows. It finds the header, and separates any titles and notes that share the grid. */
export function gridPieces(given: readonly GridRow[], isSheet: boolean): Piece[] {
  const rows = withoutEmptyLines(given);
  const loneHeader = rows.findIndex((row, at) => at < 6 && isLoneHeader(row));
  if (rows.every((row) => filledOf(row).length < 2)) return listPieces(rows, isSheet ? loneHeader : -1, isSheet);
  const first = isSheet ? firstRowOfTable(rows) : rows.findIndex((row) => filledOf(row).length > 1);
  const pieces = aboveTable(rows.slice(0, first), isSheet, isHeaderRow(rows, first));
  let header: readonly string[] | undefined;
  let isOpen = false;
  for (let at = first; at < rows.length; at++) {
    const row = rows[at];
    if (!row || (header && repeats(header, row))) continue;
    const [text = '', ...others] = filledOf(row);
    if (header && others.length === 0 && isSubheading(row, header, rows[at + 1])) {
      pieces.push({ type: 'subheading', look: 'row', text });
      isOpen = false;
    } else if (
      header
        ? (isSheet && startsAnotherTable(rows, at)) || (at === first + 1 && isSecondHeader(rows, at))
        : isHeaderRow(rows, at)
    ) {
      header = row.cells;
      isOpen = false;
    } else {
      header ??= [];
      if (!isOpen) pieces.push({ type: 'row', cells: [...header], header: true });
      pieces.push({ type: 'row', cells: [...row.cells] });
      isOpen = true;
    }
  }
  return pieces;
}

function repeats(header: readonly string[], { cells }: GridRow): boolean {
  return cells.filter((cell, column) => cell && cell === header[column]).length > Math.max(1, cells.length / 2);
}

/** Empty rows and columns are only spacing, so they must not affect the cards. */
function withoutEmptyLines(given: readonly GridRow[]): GridRow[] {
  const rows = given.map((row) => ({ ...row, cells: row.cells.map(cleanCell) }));
  const used = new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, column) => (cell ? [column] : []))));
  return rows.flatMap((row) => {
    const cells = row.cells.filter((_, column) => used.has(column));
    const end = cells.findLastIndex(Boolean) + 1;
    return end > 0 ? [{ ...row, cells: cells.slice(0, end) }] : [];
  });
}

function isLoneHeader(row: GridRow): boolean {
  const kind = headerKindOf(filledOf(row)[0] ?? '');
  return kind === 'requirement' || kind === 'description';
}

/** A single column is a list in a spreadsheet, and a box around ordinary text in a document. */
function listPieces(rows: readonly GridRow[], header: number, isSheet: boolean): Piece[] {
  return rows.flatMap((row, at): Piece[] => {
    if (at <= header) return at < header ? aboveTable([row], true, true) : [];
    const lines = filledOf(row).flatMap((cell) => cell.split('\n'));
    const isBold = row.isHeader && lines.length === 1;
    return lines.map((text) => ({ type: 'line', text, isBold, marker: isSheet && !isBold ? '•' : undefined }));
  });
}

const MOST_ROWS_ABOVE_HEADER = 12;

/** A title may fill two cells ("Exported", a date), so a row that names known columns wins over the rows above it. */
function firstRowOfTable(rows: readonly GridRow[]): number {
  const first = rows.findIndex((row) => filledOf(row).length > 1);
  const top = rows.slice(first, first + MOST_ROWS_ABOVE_HEADER);
  const scores = top.map((row) => (isAllLabels(row) ? knownHeaders(row) : 0));
  const best = scores.findIndex((score) => score > 1);
  const width = top[best]?.cells.length ?? 0;
  const isPreamble = (row: GridRow): boolean => filledOf(row).length < Math.max(3, width) && !row.isHeader;
  return best > 0 && top.slice(0, best).every(isPreamble) ? first + best : first;
}

function isProse(row: GridRow): boolean {
  const text = filledOf(row).join(' ');
  return wordsIn(text) > (endsSentence(text) ? 3 : 8) && isStatement(text);
}

const MOST_TITLE_ROWS = 6;

/**
 * Classifies the single cells above a table. A sheet's titles come first, then notes, which may have their own
 * headings.
 */
function aboveTable(rows: readonly GridRow[], isSheet: boolean, hasHeader: boolean): Piece[] {
  const prose = rows.findIndex(isProse);
  const opening = prose < 0 ? rows.length : prose;
  const hasTitles = isSheet && (hasHeader || opening <= (prose < 0 ? 2 : MOST_TITLE_ROWS));
  return rows.flatMap((row, at): Piece[] => {
    const text = filledOf(row).join(' ');
    const next = rows[at + 1];
    const leads = !isProse(row) && (next ? isProse(next) : hasHeader || at <= prose + 2);
    const isHeading = leads && (!hasTitles || at >= opening || (at > 0 && (prose >= 0 || !!row.isHeader)));
    if (isHeading) return [{ type: 'subheading', look: 'title', text }];
    if (hasTitles && at < opening) return [{ type: 'left-out', reason: 'cover', text }];
    return text.split('\n').map((line) => ({ type: 'line', text: line }));
  });
}

function isAllLabels(row: GridRow): boolean {
  const isLabel = (cell: string): boolean =>
    wordsIn(cell) <= 5 && !endsSentence(cell.replace(/\b(?:no|nr|req)\.$/i, ''));
  return filledOf(row).every((cell) => isLabel(cell) && !isFigure(cell) && !looksLikeId(cell));
}

/** Whether the row heads a matrix of numbers, like "Armour level, 1, 2, 3". */
function isScale(row: GridRow): boolean {
  const [label = '', ...steps] = filledOf(row);
  return !isFigure(label) && steps.length > 2 && steps.every((step, at) => Number(step) === Number(steps[0]) + at);
}

function isHeaderRow(rows: readonly GridRow[], at: number): boolean {
  const [row, next] = [rows[at], rows[at + 1]];
  if (!row) return false;
  if (!next) return isAllLabels(row) && knownHeaders(row) > 1;
  if (row.isHeader && !filledOf(row).some((cell) => endsSentence(cell) && wordsIn(cell) > 4)) return true;
  if (isScale(row) && filledOf(next).every(isFigure)) return true;
  if (!isAllLabels(row)) return false;
  return (
    knownHeaders(row) > 0 ||
    filledOf(row).length > 2 ||
    filledOf(next).some((cell) => isFigure(cell) || looksLikeId(cell))
  );
}

/** Whether this is the real header, below a sparse row that only groups the columns. */
function isSecondHeader(rows: readonly GridRow[], at: number): boolean {
  const [groups, row, next] = [rows[at - 1], rows[at], rows[at + 1]];
  if (
    !groups ||
    !row ||
    !next ||
    !isAllLabels(row) ||
    (filledOf(groups).length >= filledOf(row).length && !filledOf(next).every(isFigure))
  )
    return false;
  return !!row.isHeader || filledOf(next).some(isFigure);
}

function startsAnotherTable(rows: readonly GridRow[], at: number): boolean {
  const [before, row, next] = [rows[at - 1], rows[at], rows[at + 1]];
  if (!row || !next || filledOf(row).length < 2 || !isAllLabels(row)) return false;
  return (!!row.isHeader && !next.isHeader) || (knownHeaders(row) === filledOf(row).length && !before?.isHeader);
}

/** A row with only its first cell filled is a subheading, unless that column holds the requirements. */
function isSubheading(row: GridRow, header: readonly string[], next: GridRow | undefined): boolean {
  const [text = ''] = row.cells;
  if (!next || !isName(text) || looksLikeId(text) || isFigure(text)) return false;
  const textColumn = header.findIndex((cell) => isLoneHeader({ cells: [cell] }));
  return !!row.isHeader || (textColumn > 0 && filledOf(next).length > 1 && headerKindOf(header[0] ?? '') !== 'name');
}
