import { countWords, endsSentence, hasIdeographs, isName, isStatement } from '../../../core/document/prose';
import { headerKindOf, looksLikeId } from '../../../core/import/drafting/tables';
import type { GridRow, Piece } from './piece';
import { cleanCell } from './text-lines';

const filledCells = ({ cells }: GridRow): string[] => cells.filter(Boolean);
const knownHeaders = (row: GridRow): number => filledCells(row).filter(headerKindOf).length;

/** The first such cell names its row, and whoever strikes it out means the whole row. */
export const mayNameRow = (cell: string): boolean => /\p{L}/u.test(cell) && !looksLikeId(cell.trim());

/** Turns a grid into table rows. It finds the header, and separates any titles and notes that share the grid. */
export function gridPieces(given: readonly GridRow[], isSheet: boolean): Piece[] {
  const rows = withHalvesStacked(withHeadersJoined(withoutEmptyLines(given)));
  const loneHeader = rows.findIndex((row, at) => at < 6 && isTextColumnHeader(row));
  if (rows.every((row) => filledCells(row).length < 2)) return listPieces(rows, isSheet ? loneHeader : -1, isSheet);
  const first = isSheet ? firstRowOfTable(rows) : rows.findIndex((row) => filledCells(row).length > 1);
  const pieces = aboveTable(rows.slice(0, first), isSheet, isHeaderRow(rows, first));
  let header: readonly string[] | undefined;
  let isOpen = false;
  for (let at = first; at < rows.length; at++) {
    const row = rows[at];
    if (!row || (header && repeatsHeader(header, row))) continue;
    const [text = '', ...others] = filledCells(row);
    if (header && others.length === 0 && isSubheading(row, header, rows[at + 1])) {
      pieces.push({ type: 'subheading', look: 'row', text });
      isOpen = false;
    } else if (header ? isSheet && startsAnotherTable(rows, at) : isHeaderRow(rows, at)) {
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

function repeatsHeader(header: readonly string[], { cells }: GridRow): boolean {
  return cells.filter((cell, column) => cell && cell === header[column]).length > Math.max(1, cells.length / 2);
}

/** Empty rows and columns are only spacing, so they must not affect the cards. */
function withoutEmptyLines(given: readonly GridRow[]): GridRow[] {
  const rows = given.map((row) => ({ ...row, cells: row.cells.map(cleanCell) }));
  const used = new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, column) => (cell ? [column] : []))));
  const columns = [...used].sort((a, b) => a - b);
  return rows.flatMap((row) => {
    const cells = row.cells.filter((_, column) => used.has(column));
    const end = cells.findLastIndex(Boolean) + 1;
    const spanned = row.spanned?.map((column) => columns.indexOf(column)).filter((column) => column >= 0);
    return end > 0 ? [{ ...row, cells: cells.slice(0, end), spanned }] : [];
  });
}

function isTextColumnHeader(row: GridRow): boolean {
  const kind = headerKindOf(filledCells(row)[0] ?? '');
  return kind === 'requirement' || kind === 'description';
}

/** A single column is a list in a spreadsheet, and a box around ordinary text in a document. */
function listPieces(rows: readonly GridRow[], header: number, isSheet: boolean): Piece[] {
  return rows.flatMap((row, at): Piece[] => {
    if (at <= header) return at < header ? aboveTable([row], true, true) : [];
    const lines = filledCells(row).flatMap((cell) => cell.split('\n'));
    const isBold = row.isHeader && lines.length === 1;
    return lines.map((text) => ({ type: 'line', text, isBold, marker: isSheet && !isBold ? '•' : undefined }));
  });
}

const MAX_ROWS_ABOVE_HEADER = 12;

/** A title may fill two cells ("Exported", a date), so a row that names known columns wins over the rows above it. */
function firstRowOfTable(rows: readonly GridRow[]): number {
  const first = rows.findIndex((row) => filledCells(row).length > 1);
  const top = rows.slice(first, first + MAX_ROWS_ABOVE_HEADER);
  const scores = top.map((row) => (isAllLabels(row) ? knownHeaders(row) : 0));
  const best = scores.findIndex((score) => score > 1);
  const width = top[best]?.cells.length ?? 0;
  const isPreamble = (row: GridRow): boolean => filledCells(row).length < Math.max(3, width) && !row.isHeader;
  return best > 0 && top.slice(0, best).every(isPreamble) ? first + best : first;
}

function isProse(row: GridRow): boolean {
  const text = filledCells(row).join(' ');
  return countWords(text) > (endsSentence(text) ? 3 : 8) && isStatement(text);
}

const MAX_TITLE_ROWS = 6;

/**
 * Classifies the single cells above a table. A sheet's titles come first, then notes, which may have their own
 * headings.
 */
function aboveTable(rows: readonly GridRow[], isSheet: boolean, hasHeader: boolean): Piece[] {
  const prose = rows.findIndex(isProse);
  const opening = prose < 0 ? rows.length : prose;
  const hasTitles = isSheet && (hasHeader || opening <= (prose < 0 ? 2 : MAX_TITLE_ROWS));
  return rows.flatMap((row, at): Piece[] => {
    const text = filledCells(row).join(' ');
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
    countWords(cell) <= 5 && !endsSentence(cell.replace(/\b(?:no|nr|req)\.$/i, ''));
  return filledCells(row).every((cell) => isLabel(cell) && !isNumeric(cell) && !looksLikeId(cell));
}

/** Whether the row heads a matrix of numbers, like "Armour level, 1, 2, 3". */
function isScale(row: GridRow): boolean {
  const [label = '', ...steps] = filledCells(row);
  return !isNumeric(label) && steps.length > 2 && steps.every((step, at) => Number(step) === Number(steps[0]) + at);
}

function isHeaderRow(rows: readonly GridRow[], at: number): boolean {
  const [row, next] = [rows[at], rows[at + 1]];
  if (!row) return false;
  if (!next) return isAllLabels(row) && knownHeaders(row) > 1;
  if (row.isHeader && !filledCells(row).some((cell) => endsSentence(cell) && countWords(cell) > 4)) return true;
  if (isScale(row) && filledCells(next).every(isNumeric)) return true;
  if (!isAllLabels(row)) return false;
  return (
    knownHeaders(row) > 0 ||
    filledCells(row).length > 2 ||
    filledCells(next).some((cell) => isNumeric(cell) || looksLikeId(cell))
  );
}

/** Makes one header of a row that groups the columns and the row under it: "Damage" over "Head" is "Damage Head". */
function withHeadersJoined(rows: readonly GridRow[]): GridRow[] {
  const joined: GridRow[] = [];
  let isAtTop = true;
  rows.forEach((row, at) => {
    const [groups, next] = [joined.at(-1), rows[at + 1]];
    if (groups && next && groupsColumns(groups, row, next, isAtTop))
      joined[joined.length - 1] = joinedHeader(groups, row);
    else {
      isAtTop &&= !groups || filledCells(groups).length < 2;
      joined.push(row);
    }
  });
  return joined;
}

/** Merged cells show a row of groups anywhere. Without them, it is a sparse row at the top of the table. */
function groupsColumns(groups: GridRow, row: GridRow, next: GridRow, isAtTop: boolean): boolean {
  const isTitle = filledCells(groups).length < 2 && !!groups.cells[0];
  if (isTitle || filledCells(row).length < 2 || !isAllLabels(groups)) return false;
  const startsData = !!row.isHeader || filledCells(next).some(isNumeric);
  const { spanned = [] } = groups;
  if (spanned.some((column) => row.cells[column])) {
    // Under a header that groups nothing, a second header has nothing to add, whereas a row of data has.
    const addsNothing = groups.cells.every(
      (cell, column) => !cell || spanned.includes(column + 1) || [cell, ''].includes(row.cells[column] ?? ''),
    );
    const isHeader = isAllLabels(row) && (!!row.isHeader || knownHeaders(row) > 1);
    return isAtTop ? addsNothing || isHeader || (isAllLabels(row) && startsData) : isHeader;
  }
  if (!isAtTop || !isAllLabels(row) || filledCells(groups).length < 2) return false;
  // Two cells side by side above a wider header are a note, such as "Exported" and a date.
  const isNarrower = row.cells.length > groups.cells.length;
  const hasGaps = groups.cells.includes('') || (isNarrower && (!row.cells[0] || groups.cells.some(isGenericGroup)));
  return hasGaps
    ? filledCells(groups).length <= filledCells(row).length && (startsData || knownHeaders(row) > 1)
    : filledCells(next).every(isNumeric) && knownHeaders(row) < 2;
}

/** A header that gives its column a role must stay as it is, to be recognised. */
const STANDS_ALONE = /^(?:id|counter|requirement|description|class|owner|tracking)$/;

const REMARKS = /^(?:notes?|comments?|remarks?|备注)$/i;

const isGenericGroup = (cell: string): boolean => /^(?:values?|details?|数?值|详情)$/i.test(cell);

const spaced = (word: string): string => (hasIdeographs(word) ? word : ` ${word} `);

function joinedHeader(groups: GridRow, row: GridRow): GridRow {
  let [group, own] = ['', ''];
  const cells = Array.from({ length: Math.max(groups.cells.length, row.cells.length) }, (_, column) => {
    const isCovered = groups.spanned?.length ? groups.spanned.includes(column) : column > 0 && !!row.cells[column - 1];
    group = groups.cells[column] || (isCovered ? group : '');
    if (!row.spanned?.includes(column)) own = row.cells[column] ?? '';
    // "Damage" over "Head damage" says one thing twice, and "Values" over a header says nothing.
    const repeatsGroup =
      !!group && ` ${own.toLowerCase()} `.includes(spaced(group.toLowerCase().replace(/(?<=...)s$/, '')));
    const addsNothing = (!!own && isGenericGroup(group)) || REMARKS.test(own);
    if (own === group || repeatsGroup || addsNothing || STANDS_ALONE.test(headerKindOf(own) ?? '')) return own;
    return [group, own].filter(Boolean).join(hasIdeographs(group) && hasIdeographs(own) ? '' : ' ');
  });
  return { cells, isHeader: true, spanned: row.spanned };
}

/** A long, narrow table is often folded to save space, with its header repeated beside itself. This unfolds it. */
function withHalvesStacked(rows: readonly GridRow[]): readonly GridRow[] {
  const at = rows.findIndex((row) => filledCells(row).length > 1);
  const header = rows[at];
  const width = (header?.cells.indexOf(header.cells[1] ?? '', 2) ?? 0) - 1;
  if (!header || width < 2 || header.cells.length % width > 0 || !isAllLabels(header)) return rows;
  const body = rows.slice(at + 1);
  // Each half may have a word of its own for what its rows name, such as "Key" and "Button".
  const namesRows = (column: number): boolean =>
    column % width === 0 && !body.some(({ cells }) => isNumeric(cells[column] ?? '') || isNumeric(cells[0] ?? ''));
  const repeats = header.cells.every((cell, column) => cell === header.cells[column % width] || namesRows(column));
  if (!repeats) return rows;
  const length = header.cells.length / width;
  // A remark to the right of the table stays with the last half.
  const folds = Array.from({ length }, (_, fold) =>
    body.map(({ cells }) => ({ cells: cells.slice(fold * width, fold < length - 1 ? (fold + 1) * width : undefined) })),
  );
  return [
    ...rows.slice(0, at),
    { cells: header.cells.slice(0, width), isHeader: true },
    ...folds.flat().filter((row) => filledCells(row).length > 0),
  ];
}

function startsAnotherTable(rows: readonly GridRow[], at: number): boolean {
  const [before, row, next] = [rows[at - 1], rows[at], rows[at + 1]];
  if (!row || !next || filledCells(row).length < 2 || !isAllLabels(row)) return false;
  return (!!row.isHeader && !next.isHeader) || (knownHeaders(row) === filledCells(row).length && !before?.isHeader);
}

/** A row with only its first cell filled is a subheading, unless that column holds the requirements. */
function isSubheading(row: GridRow, header: readonly string[], next: GridRow | undefined): boolean {
  const [text = ''] = row.cells;
  if (!next || !isName(text) || looksLikeId(text) || isNumeric(text)) return false;
  const textColumn = header.findIndex((cell) => isTextColumnHeader({ cells: [cell] }));
  return !!row.isHeader || (textColumn > 0 && filledCells(next).length > 1 && headerKindOf(header[0] ?? '') !== 'name');
}

const isNumeric = (cell: string): boolean => /^[-+(]?[$€£¥￥]? ?\d[\d.,:]* ?\S{0,3}$/.test(cell.normalize('NFKC'));

const MIN_NUMERIC_SHARE = 0.35;

/**
 * A balancing sheet has small tables of numbers side by side, with empty columns between them. Returns those tables, or
 * undefined for any other sheet, whose empty rows and columns are only spacing.
 */
export function sideBySideTables(rows: readonly (GridRow & { readonly number: number })[]): GridRow[][] | undefined {
  const cells = rows.flatMap((row) => row.cells).filter(Boolean);
  if (cells.filter(isNumeric).length < cells.length * MIN_NUMERIC_SHARE) return undefined;
  const bands: GridRow[][] = [];
  rows.forEach((row, at) => {
    if (rows[at - 1]?.number !== row.number - 1 || !bands.at(-1)?.push(row)) bands.push([row]);
  });
  const split = bands.map(splitAtEmptyColumns);
  const isWide = (table: readonly GridRow[]): boolean => table.length > 2 && table.some((row) => row.cells.length > 1);
  return split.some((tables) => tables.length > 1 && tables.every(isWide)) ? split.flat() : undefined;
}

function splitAtEmptyColumns(band: readonly GridRow[]): GridRow[][] {
  const used = new Set(band.flatMap(({ cells }) => cells.flatMap((cell, column) => (cell ? [column] : []))));
  const starts = [...used].filter((column) => !used.has(column - 1)).sort((a, b) => a - b);
  return starts.map((start) => {
    let end = start;
    while (used.has(end)) end++;
    return band.map((row) => ({
      ...row,
      cells: row.cells.slice(start, end),
      spanned: row.spanned?.map((column) => column - start),
    }));
  });
}
