import type { Family } from '../../../core/framework/facts';
import type { Language } from '../../../schemas/language';

export type Style = 'code' | 'strong' | 'quiet' | 'guess' | 'error' | 'warning' | 'good';
export type Span = string | { readonly text: string; readonly style: Style };
export type Line = readonly Span[];
export type Cell = string | readonly Line[];

export interface Column {
  readonly title: string;
  /** Programs read a CSV by its headers, so a header stays the same when the title is reworded. */
  readonly csvTitle?: string;
  /** Measured in characters. */
  readonly width: number;
  /** Marks the column as editable in a workbook, either freely or from this list of choices. */
  readonly edit?: 'freely' | readonly string[];
  readonly hidden?: boolean;
}

export interface Row {
  readonly cells: readonly Cell[];
  /** Colours the cell in the table's `classColumn`. */
  readonly family?: Family;
}

export interface Table {
  readonly type: 'table';
  readonly title: string;
  readonly columns: readonly Column[];
  readonly rows: readonly Row[];
  readonly classColumn?: number;
  /** Its columns keep their widths on a page, as they would in a spreadsheet. */
  readonly isSheet?: boolean;
}

export type Block =
  | Table
  | { readonly type: 'paragraph'; readonly line: Line }
  | { readonly type: 'subheading'; readonly text: string }
  | { readonly type: 'list'; readonly lines: readonly Line[] };

export interface Section {
  readonly title: string;
  readonly subtitle?: string;
  readonly family?: Family;
  readonly blocks: readonly Block[];
}

/** A document that is independent of its output format. Its text is unescaped, and each writer escapes it. */
export interface Report {
  readonly title: string;
  readonly language: Language;
  readonly lead: readonly Block[];
  readonly sections: readonly Section[];
}

export const styled = (style: Style, text: string): Span => ({ text, style });
export const paragraph = (...line: Span[]): Block => ({ type: 'paragraph', line });
export const textOfSpan = (span: Span): string => (typeof span === 'string' ? span : span.text);
export const linesOf = (cell: Cell): readonly Line[] => (typeof cell === 'string' ? (cell ? [[cell]] : []) : cell);

export function textOfCell(cell: Cell): string {
  return typeof cell === 'string' ? cell : cell.map((line) => line.map(textOfSpan).join('')).join('\n');
}

/** On a page, a column with nothing in it only takes room from the others. */
export function withoutEmptyColumns(table: Table): Table {
  const isUsed = table.columns.map((_, index) => table.rows.some(({ cells }) => cells[index]?.length));
  return {
    ...table,
    columns: table.columns.filter((_, index) => isUsed[index]),
    rows: table.rows.map((row) => ({ ...row, cells: row.cells.filter((_, index) => isUsed[index]) })),
  };
}
