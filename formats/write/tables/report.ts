import type { Family } from '../../../core/unreal/facts';
import type { Language } from '../../../schemas/language';

export type SpanStyle = 'code' | 'strong' | 'quiet' | 'guess' | 'error' | 'warning' | 'good';
/** On a web page, `to` makes a span a link to the section or the row with that anchor. */
export type Span = string | { readonly text: string; readonly style: SpanStyle; readonly to?: string };
export type ReportLine = readonly Span[];

/** Lines that show when the reader opens them. */
export interface Fold {
  readonly summary: string;
  readonly lines: readonly ReportLine[];
  /** It is only for looking up, so it is neither searched nor printed. */
  readonly isAside?: boolean;
}

export type ReportCell = string | readonly (ReportLine | Fold)[];

export interface ReportColumn {
  readonly title: string;
  /** Programs read a CSV by its headers, so a header stays the same when the title is reworded. */
  readonly csvTitle?: string;
  /** Measured in characters. */
  readonly width: number;
  /** Marks the column as editable in a workbook, either freely or from this list of choices. */
  readonly edit?: 'freely' | readonly string[];
  readonly hidden?: boolean;
  /** Its lines are short, so a web page sets them side by side. */
  readonly isInline?: boolean;
}

export interface ReportRow {
  readonly cells: readonly ReportCell[];
  readonly anchor?: string;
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
  | { readonly type: 'list'; readonly lines: readonly ReportLine[]; readonly isChecklist?: boolean }
  /** Narrow tables, which a web page sets in columns. */
  | { readonly type: 'columns'; readonly tables: readonly ReportTable[] }
  | { readonly type: 'code'; readonly summary: string; readonly lines: readonly string[]; readonly isOpen: boolean }
  | ReportFigure;

/** A diagram, as Mermaid source. */
export interface ReportFigure {
  readonly type: 'figure';
  readonly title: string;
  readonly source: string;
}

export interface Section {
  readonly title: string;
  readonly subtitle?: string;
  readonly family?: Family;
  readonly blocks: readonly ReportBlock[];
  /** Septet generates it, so it holds no user's text. */
  readonly anchor?: string;
  /** Where a web page's index lists it: under which heading, and how far indented. */
  readonly index?: { readonly heading: string; readonly depth: number };
}

/** A document that is independent of its output format. Its text is unescaped, and each writer escapes it. */
export interface Report {
  readonly title: string;
  readonly language: Language;
  readonly lead: readonly ReportBlock[];
  readonly sections: readonly Section[];
  /** Its tables are narrow enough to print on an upright page. */
  readonly isPortrait?: boolean;
}

export const styled = (style: SpanStyle, text: string, to?: string): Span => ({ text, style, ...(to && { to }) });
export const paragraph = (...line: Span[]): ReportBlock => ({ type: 'paragraph', line });
export const textOfSpan = (span: Span): string => (typeof span === 'string' ? span : span.text);
export const isFold = (part: ReportLine | Fold): part is Fold => 'summary' in part;
export const linesAndFoldsOf = (cell: ReportCell): readonly (ReportLine | Fold)[] =>
  typeof cell === 'string' ? (cell ? [[cell]] : []) : cell;
export const linesOf = (cell: ReportCell): readonly ReportLine[] =>
  linesAndFoldsOf(cell).flatMap((part) => (isFold(part) ? part.lines : [part]));

/** Joins the lines that are not empty into one. */
export function joined(lines: readonly ReportLine[], separator: Span = ' · '): Span[] {
  return lines.filter((line) => line.some(Boolean)).flatMap((line, index) => (index > 0 ? [separator, ...line] : line));
}

export function textOfCell(cell: ReportCell): string {
  return typeof cell === 'string'
    ? cell
    : linesOf(cell)
        .map((line) => line.map(textOfSpan).join(''))
        .join('\n');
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
