import Papa from 'papaparse';
import { headerKindOf } from '../../core/import/drafting/tables';
import { isName } from '../../core/import/prose';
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

/** Whether a text is one table and nothing else, as a spreadsheet saves it, whatever the file is called. */
export function isSeparatedTable(text: string): boolean {
  if (/^"?sep=.\W/i.test(text)) return true;
  return ['\t', ',', ';'].some((separator) => {
    const rows = parse(text, separator).data.filter((cells) => cells.some((cell) => cell.trim()));
    const top = rows.slice(0, MOST_TITLE_ROWS + 1);
    const start = top.findIndex((cells) => isHeader(cells, separator));
    const [header, ...body] = start < 0 ? [] : rows.slice(start);
    const hasProseAbove = top.slice(0, start).some(([first = '']) => /^#+ [^:]*$|[.。]$/.test(first));
    const fits = ({ length }: readonly string[]): boolean =>
      separator === '\t' ? length > 1 : length === header?.length;
    return (
      !hasProseAbove &&
      (body.length > 0 || (header?.filter(headerKindOf).length ?? 0) > 1) &&
      body.filter(fits).length >= body.length * 0.9 &&
      !body.some(([first = '']) => /^#+ /.test(first))
    );
  });
}

/** Commas also part the words of a list, so a header that uses them must name a known column or have no spaces. */
function isHeader(cells: readonly string[], separator: string): boolean {
  const titles = cells.map((cell) => cell.trim()).filter(Boolean);
  if (
    titles.length < 2 ||
    typedMarkerOf(`${titles[0]} `) ||
    !titles.every((title) => title === '#' || isName(title) || headerKindOf(title))
  )
    return false;
  const known = titles.filter(headerKindOf).length;
  return (
    separator === '\t' || known > 1 || ((known > 0 || titles.length > 2) && !cells.some((cell) => cell.startsWith(' ')))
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
