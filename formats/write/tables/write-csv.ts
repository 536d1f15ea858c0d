import { escapeFormula } from '../../sheet/spreadsheet-quirks';
import { type ReportTable, textOfCell } from './report';

/** Every cell is quoted, since a spreadsheet may also split at semicolons and tabs. */
const recordOf = (cells: readonly string[]): string =>
  `${cells.map((cell) => `"${escapeFormula(cell).replaceAll('"', '""')}"`).join(',')}\r\n`;

/** Without the byte-order mark, Excel reads the system's code page and garbles Chinese. */
export function writeCsv({ columns, rows }: ReportTable): string {
  const records = [
    columns.map(({ title, csvTitle }) => csvTitle ?? title),
    ...rows.map(({ cells }) => cells.map(textOfCell)),
  ];
  return `\ufeff${records.map(recordOf).join('')}`;
}
