import ExcelJS from 'exceljs';
import { unzipSync, zipSync } from 'fflate';
import { CLASS_COLOURS } from '../class-colours';
import {
  linesOf,
  type ReportCell,
  type ReportColumn,
  type ReportRow,
  type ReportTable,
  type SpanStyle,
  textOfCell,
} from './report';

/** Excel's limits. */
const MAX_CELL_LENGTH = 32_767;
const MAX_ROW_HEIGHT = 409;
const LINE_HEIGHT = 13.5;
const A4 = 9;
/** The number of characters that fit across a landscape page at the smallest readable size. */
const PAGE_WIDTH = 230;
const LISTS_SHEET = 'Lists';

const STYLE_COLOURS: Partial<Record<SpanStyle, string>> = {
  guess: '#666d78',
  error: '#b42318',
  warning: '#8a5a00',
  good: '#1a7040',
};
const TEXT_COLOUR = '#1c2230';

const colour = (hex: string): Partial<ExcelJS.Color> => ({ argb: `FF${hex.slice(1).toUpperCase()}` });

/** ExcelJS caches styles by object identity, so reusing one object for each style keeps large sheets fast. */
const cellStyles = new Map<string, Partial<ExcelJS.Style>>();

function cellStyle(
  textColour: string,
  background: string | undefined,
  weight?: 'bold' | 'italic',
): Partial<ExcelJS.Style> {
  const key = `${textColour} ${background} ${weight}`;
  const line: Partial<ExcelJS.Border> = { style: 'thin', color: colour('#d9dde4') };
  const style: Partial<ExcelJS.Style> = cellStyles.get(key) ?? {
    // As text, a cell that someone retypes does not turn into a formula or a date.
    numFmt: '@',
    font: {
      name: 'Calibri',
      size: 10,
      color: colour(textColour),
      bold: weight === 'bold',
      italic: weight === 'italic',
    },
    alignment: { horizontal: 'left', vertical: 'top', wrapText: true, indent: 1 },
    border: { top: line, bottom: line, left: line, right: line },
    fill: background
      ? { type: 'pattern', pattern: 'solid', fgColor: colour(background) }
      : { type: 'pattern', pattern: 'none' },
  };
  cellStyles.set(key, style);
  return style;
}

function styleOfCell(
  cell: ReportCell,
  column: ReportColumn | undefined,
  family: ReportRow['family'],
): Partial<ExcelJS.Style> {
  if (family) return cellStyle(CLASS_COLOURS[family].text, CLASS_COLOURS[family].fill, 'bold');
  const first = linesOf(cell)[0]?.[0];
  const style = typeof first === 'object' ? first.style : undefined;
  const background = column?.edit ? undefined : '#f7f8fa';
  return cellStyle(
    (style && STYLE_COLOURS[style]) ?? TEXT_COLOUR,
    background,
    style === 'guess' ? 'italic' : undefined,
  );
}

/**
 * XML cannot hold control characters. A workbook encodes them as `_x0007_`, so text that looks like that is escaped
 * too.
 */
function cellText(text: string): string {
  return text
    .slice(0, MAX_CELL_LENGTH)
    .replace(/\r\n?/g, '\n')
    .replace(
      /_(?=x[0-9a-f]{4}_)|[^\P{Cc}\t\n]|[\ufffe\uffff]|\p{Cs}/giu,
      (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
    );
}

/** Not every spreadsheet fits a row to its wrapped text on opening. A Chinese character is two characters wide. */
function heightOf(texts: readonly string[], columns: readonly ReportColumn[]): number {
  const lineCounts = texts.map((text, index) => {
    const column = columns[index];
    if (!column || column.hidden) return 1;
    const widths = text.split('\n').map((line) => line.replace(/[\u2e80-\uffef]/g, '..').length);
    return widths.reduce((sum, width) => sum + Math.max(1, Math.ceil(width / column.width)), 0);
  });
  return Math.min(MAX_ROW_HEIGHT, Math.max(...lineCounts) * LINE_HEIGHT + 5);
}

function addSheet(workbook: ExcelJS.Workbook, { title, columns, rows, classColumn }: ReportTable): ExcelJS.Worksheet {
  const sheet = workbook.addWorksheet(title, {
    views: [
      { state: 'frozen', xSplit: classColumn === undefined ? 0 : classColumn + 1, ySplit: 1, showGridLines: false },
    ],
    pageSetup: {
      orientation: 'landscape',
      paperSize: A4,
      fitToPage: true,
      fitToWidth: Math.ceil(columns.reduce((sum, { width }) => sum + width, 0) / PAGE_WIDTH),
      fitToHeight: 0,
      printTitlesColumn: 'A:A',
      printTitlesRow: '1:1',
    },
  });
  sheet.columns = columns.map(({ width, hidden }) => ({ width: width + 2, hidden }));
  sheet.autoFilter = { from: { row: 1, column: 1 }, to: { row: rows.length + 1, column: columns.length } };
  const header = sheet.addRow(columns.map((column) => column.title));
  header.height = 21;
  header.eachCell((cell, number) => {
    const style = cellStyle('#ffffff', columns[number - 1]?.edit ? '#2458c4' : '#2b3342', 'bold');
    cell.style = { ...style, alignment: { horizontal: 'left', vertical: 'middle', indent: 1 } };
  });
  for (const { cells, family } of rows) {
    const texts = cells.map((cell) => cellText(textOfCell(cell)));
    const row = sheet.addRow(texts.map((text) => text || null));
    row.height = heightOf(texts, columns);
    cells.forEach((cell, index) => {
      row.getCell(index + 1).style = styleOfCell(cell, columns[index], index === classColumn ? family : undefined);
    });
  }
  return sheet;
}

declare module 'exceljs' {
  interface Worksheet {
    /** This untyped method takes a whole range, whereas the typed API works cell by cell. */
    readonly dataValidations: { add(range: string, validation: DataValidation): void };
  }
}

/**
 * An inline validation list is limited to 255 characters and cannot contain commas, so the choices are on a hidden
 * sheet.
 */
function addDropDowns(workbook: ExcelJS.Workbook, sheet: ExcelJS.Worksheet, { columns, rows }: ReportTable): void {
  columns.forEach(({ edit }, index) => {
    if (typeof edit !== 'object' || rows.length === 0) return;
    const lists = workbook.getWorksheet(LISTS_SHEET) ?? workbook.addWorksheet(LISTS_SHEET, { state: 'hidden' });
    const list = lists.getColumn(lists.columnCount + 1);
    list.values = edit.map(cellText);
    const { letter } = sheet.getColumn(index + 1);
    sheet.dataValidations.add(`${letter}2:${letter}${rows.length + 1}`, {
      type: 'list',
      allowBlank: true,
      showErrorMessage: true,
      formulae: [`${LISTS_SHEET}!$${list.letter}$1:$${list.letter}$${edit.length}`],
    });
  });
}

/**
 * Writes a workbook with one sheet for each table. Its timestamps are fixed, so the same tables always give the same
 * bytes.
 */
export async function writeXlsx(title: string, tables: readonly ReportTable[]): Promise<Uint8Array> {
  const workbook = new ExcelJS.Workbook();
  const epoch = new Date(Date.UTC(2000, 0, 1));
  Object.assign(workbook, { creator: 'Septet', lastModifiedBy: 'Septet', created: epoch, modified: epoch });
  workbook.title = title.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ');
  const sheets = tables.map((table) => [addSheet(workbook, table), table] as const);
  for (const [sheet, table] of sheets) addDropDowns(workbook, sheet, table);
  const stored = await workbook.xlsx.writeBuffer({ zip: { compression: 'STORE' } });
  const entries = Object.entries(unzipSync(new Uint8Array(stored))).filter(([name]) => !name.endsWith('/'));
  entries.sort(([a], [b]) => (a < b ? -1 : 1));
  // An archive stores local time, so this date is local on purpose.
  return zipSync(Object.fromEntries(entries), { mtime: new Date(2000, 0, 1, 12) });
}
