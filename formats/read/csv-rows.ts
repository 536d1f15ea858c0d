import Papa from 'papaparse';
import { endsSentence, isName } from '../../core/document/prose';
import { headerKindOf } from '../../core/import/drafting/tables';
import { message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import { typedMarkerOf } from './outline/text-lines';

const SEPARATORS = ['\t', ',', ';', '|'];
const SAMPLE_ROWS = 100;

function parse(text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });
}

/**
 * Scores a separator by the share of rows that it splits into the same number of cells, with a bonus for a known
 * header.
 */
function separatorScore(text: string, separator: string): number {
  const rows = parse(text, separator, SAMPLE_ROWS).data.filter((cells) => cells.some((cell) => cell.trim()));
  const counts = new Map<number, number>();
  for (const { length } of rows) if (length > 1) counts.set(length, (counts.get(length) ?? 0) + 1);
  const hasHeader = rows.some((cells) => cells.length > 1 && cells.some((cell) => headerKindOf(cell.trim())));
  const laterCells = rows.flatMap((cells) => cells.slice(1));
  // In prose, a comma or a semicolon is followed by a space and a lower-case letter.
  const isProse = laterCells.filter((cell) => /^ \p{Ll}/u.test(cell)).length > laterCells.length * 0.7;
  const share = Math.max(0, ...counts.values()) / (rows.length || 1);
  return hasHeader ? 1 + share : isProse ? 0 : share;
}

const MOST_TITLE_ROWS = 4;
const MARKDOWN_LINE = /^(?:#+ [^:]*|[-: ]{3,})$/;
const ONE_COLUMN = /^(?:requirement|需求描述)\n(?![-*•\d])(?:.+\n)*.+\n*$/i;

/** Whether a text is one table and nothing else, as a spreadsheet saves it, whatever the file is called. */
export function isSeparatedTable(text: string): boolean {
  if (/^"?sep=.\W/i.test(text) || ONE_COLUMN.test(text.slice(0, 4096))) return true;
  return SEPARATORS.some((separator) => {
    const rows = parse(text, separator).data.filter((cells) => cells.some((cell) => cell.trim()));
    const start = rows.slice(0, MOST_TITLE_ROWS + 1).findIndex(mayBeHeader);
    const [header, ...body] = start < 0 ? [] : rows.slice(start);
    if (!header || (separator === '|' && !header[0]) || rows.some(([first = '']) => MARKDOWN_LINE.test(first)))
      return false;
    const known = header.filter(headerKindOf).length;
    const hasFigures = header.length > 2 && body.some((cells) => cells.some((cell) => /^[\d.]+$/.test(cell)));
    // Commas also part the words of a list, and a title above two columns is a heading above a list of keys.
    const isSure = known > 1 || (body.length > 0 && (known > 0 || hasFigures || (separator === '\t' && start === 0)));
    const isSpaced = separator !== '\t' && known < 2 && header.some((cell) => cell.startsWith(' '));
    const fitting = body.filter(({ length }) => (separator === '\t' ? length > 1 : length === header.length));
    const hasProseAbove = rows.slice(0, start).some((cells) => endsSentence(cells.join('')));
    return isSure && !isSpaced && !hasProseAbove && fitting.length >= body.length * 0.9;
  });
}

function mayBeHeader(cells: readonly string[]): boolean {
  const titles = cells.map((cell) => cell.trim()).filter(Boolean);
  return (
    titles.length > 1 &&
    !typedMarkerOf(`${titles[0]} `) &&
    titles.every((title) => isName(title) || headerKindOf(title))
  );
}

/** Parses CSV or TSV with any separator and line ending into untrimmed cells. Throws if a quote is never closed. */
export function csvRows(given: string, name: string): string[][] {
  const [hint = '', stated] = /^"?sep=(.)"?[\r\n]+/i.exec(given) ?? [];
  const text = given.slice(hint.length).replace(/\r\n?/g, '\n');
  const [best] = SEPARATORS.map((separator) => ({ separator, fit: separatorScore(text, separator) })).sort(
    (a, b) => b.fit - a.fit,
  );
  const separator = stated ?? (best && best.fit > 0.5 ? best.separator : '\x1f');
  const { data, errors } = parse(separator === '\t' ? text : withoutSpaceBeforeQuotes(text, separator), separator);
  const [error] = errors.filter(({ type }) => type === 'Quotes');
  if (!error) return data;
  // Tab-separated text, and a list of one column, are often written with no quoting at all.
  if (separator === '\t' || separator === '\x1f') return text.split('\n').map((line) => line.split(separator));
  const line = text.slice(0, error.index).split('\n').length + (hint ? 1 : 0);
  throw new UserError(message('import.open-quote', { name, line }));
}

/** People type a space after the separator, which would hide the quote that opens the next cell. */
function withoutSpaceBeforeQuotes(text: string, separator: string): string {
  return text.replace(/"[^"]*"|([,;|]) +(?=")/g, (found, mark?: string) => (mark === separator ? mark : found));
}
