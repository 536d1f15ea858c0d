import type { Family } from '../../../core/unreal/facts';
import type { Language } from '../../../schemas/language';

export type SpanStyle = 'code' | 'strong' | 'quiet' | 'guess' | 'error' | 'warning' | 'good';
export type Span = string | { readonly text: string; readonly style: SpanStyle };
export type ReportLine = readonly Span[];
export type ReportCell = string | readonly ReportLine[];

export interface ReportColumn {
  readonly title: string;
  /** Programs read a CSV by its headers, so a header stays the same when the title is reworded. */
  readonly csvTitle?: string;
  /** Measured in characters. */
  readonly width: number;
  /** Marks the column as editable in a workbook, either freely or from this list of choices. */
  readonly edit?: 'freely' | readonly string[];
  readonly hidden?: boolean;
}

export interface ReportRow {
  readonly cells: readonly ReportCell[];
  /** Colours the cell in the table's `classColumn`. */
  readonly family?: Family;
}

export interface ReportTable {
  readonly type: 'table';
  readonly title: string;
  readonly columns: readonly ReportColumn[];
  readonly rows: readonly ReportRow[];
  readonly classColumn?: number;
  /** Its columns keep their widths on a page, as they would in a spreadsheet. */
  readonly isSheet?: boolean;
}

export type ReportBlock =
  | ReportTable
  | { readonly type: 'paragraph'; readonly line: ReportLine }
  | { readonly type: 'subheading'; readonly text: string }
  | { readonly type: 'list'; readonly lines: readonly ReportLine[] };

export interface Section {
  readonly title: string;
  readonly subtitle?: string;
  readonly family?: Family;
  readonly blocks: readonly ReportBlock[];
}

/** A document that is independent of its output format. Its text is unescaped, and each writer escapes it. */
export interface Report {
  readonly title: string;
  readonly language: Language;
  readonly lead: readonly ReportBlock[];
  readonly sections: readonly Section[];
}

export const styled = (style: SpanStyle, text: string): Span => ({ text, style });
export const paragraph = (...line: Span[]): ReportBlock => ({ type: 'paragraph', line });
export const textOfSpan = (span: Span): string => (typeof span === 'string' ? span : span.text);
export const linesOf = (cell: ReportCell): readonly ReportLine[] =>
  typeof cell === 'string' ? (cell ? [[cell]] : []) : cell;

export function textOfCell(cell: ReportCell): string {
  return typeof cell === 'string' ? cell : cell.map((line) => line.map(textOfSpan).join('')).join('\n');
}

/** On a page, a column with nothing in it only takes room from the others. */
export function withoutEmptyColumns(table: ReportTable): ReportTable {
  const isUsed = table.columns.map((_, index) => table.rows.some(({ cells }) => cells[index]?.length));
  return {
    ...table,
    columns: table.columns.filter((_, index) => isUsed[index]),
    rows: table.rows.map((row) => ({ ...row, cells: row.cells.filter((_, index) => isUsed[index]) })),
  };
}
