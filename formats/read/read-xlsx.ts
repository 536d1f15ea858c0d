import ExcelJS from 'exceljs';
import { strFromU8, strToU8, type Unzipped } from 'fflate';
import type { NamedBytes } from '../../schemas/files';
import { damagedFileError, repack, textParts } from './office-package';
import { sideBySideTables } from './outline/grid-pieces';
import { checkLength } from './outline/outline-of';
import type { GridRow, Piece } from './outline/piece';

const UNNAMED = /^(?:sheet|工作表|tabelle|feuil|hoja) ?\d*$/i;

/** Each sheet is a section. */
export async function readXlsx(file: NamedBytes): Promise<Piece[]> {
  const sheets = (await workbookSheets(file)).filter(({ rows }) => rows.length > 0);
  return sheets.flatMap(({ name, isHidden, rows }): Piece[] => {
    if (isHidden) return [{ type: 'left-out', reason: 'hidden', text: name }];
    const grids = sideBySideTables(rows)?.map((island): Piece => ({ type: 'grid', rows: island })) ?? [
      { type: 'grid', rows, isSheet: true },
    ];
    return sheets.length === 1 && UNNAMED.test(name) ? grids : [{ type: 'heading', level: 1, text: name }, ...grids];
  });
}

export interface WorkbookSheet {
  readonly name: string;
  readonly isHidden: boolean;
  /** The non-empty rows, each with its row number. Cells hold their displayed text, untrimmed. */
  readonly rows: readonly (GridRow & { readonly number: number })[];
}

/** ExcelJS expands each of these cell by cell, even if it covers a whole column. */
const IGNORED_NODES = [
  'dataValidations',
  'conditionalFormatting',
  'drawing',
  'picture',
  'tableParts',
  'hyperlinks',
  'cols',
  'extLst',
];
const MAX_MERGED_CELLS = 2000;

export async function workbookSheets(file: NamedBytes): Promise<WorkbookSheet[]> {
  const workbook = new ExcelJS.Workbook();
  const parts = cellParts(textParts(file), file.name);
  await workbook.xlsx.load(repack(parts), { ignoreNodes: IGNORED_NODES }).catch(() => {
    throw damagedFileError(file.name);
  });
  return workbook.worksheets.map((sheet) => {
    const rows: WorkbookSheet['rows'][number][] = [];
    sheet.eachRow((row, number) => {
      const cells: string[] = [];
      let isHeader = true;
      row.eachCell((cell, column) => {
        // A merged cell is repeated in each of its rows, but only in its first column.
        const text = cell.master.col === cell.col ? displayedValue(cell.master.value, cell.master.numFmt) : '';
        while (cells.length < column - 1) cells.push('');
        cells.push(text);
        if (text && !cell.font?.bold) isHeader = false;
      });
      rows.push({ cells, isHeader, number });
    });
    return { name: sheet.name, isHidden: sheet.state === 'hidden' || sheet.state === 'veryHidden', rows };
  });
}

/** Keeps only the parts needed to read cells, and removes the namespace prefixes that ExcelJS cannot parse. */
function cellParts(parts: Unzipped, name: string): Unzipped {
  const wanted = Object.entries(parts).filter(([path]) =>
    /^xl\/(?:workbook|styles|sharedStrings|worksheets\/[^/]+|_rels\/workbook\.xml)\.(?:xml|rels)$/.test(path),
  );
  return Object.fromEntries(
    wanted.map(([path, part]) => {
      const xml = strFromU8(part)
        .replace(/<(\/?)x:/g, '<$1')
        .replace(/<definedName [^<]*<\/definedName>/g, '')
        .replace(/Target="\/xl\//g, 'Target="')
        .replace(/<mergeCell ref="([A-Z]+)(\d+):([A-Z]+)(\d+)" ?\/>/g, (merge, left, top, right, bottom) =>
          (bottom - top + 1) * (Number.parseInt(right, 36) - Number.parseInt(left, 36) + 1) > MAX_MERGED_CELLS
            ? ''
            : merge,
        );
      checkLength(name, xml.split('</row>').length - 1);
      return [path, strToU8(xml)];
    }),
  );
}

function displayedValue(value: ExcelJS.CellValue, format: string | undefined): string {
  if (value === null || value === undefined) return '';
  if (typeof value === 'number') {
    const isPercentage = format?.includes('%');
    const digits = String(Number((isPercentage ? value * 100 : value).toPrecision(12)));
    return isPercentage ? `${digits}%` : digits.padStart(/^0+$/.test(format ?? '') ? (format?.length ?? 0) : 0, '0');
  }
  if (typeof value !== 'object') return String(value);
  if (value instanceof Date) return displayedDate(value);
  if ('richText' in value) return value.richText.map(({ text }) => text).join('');
  if ('error' in value) return '';
  return displayedValue('hyperlink' in value ? value.text : value.result, format);
}

/** Excel keeps a time of day, or a duration such as 2:30, as a date in 1899. */
function displayedDate(date: Date): string {
  if (Number.isNaN(date.getTime())) return '';
  const [day = '', time = ''] = date.toISOString().split('T');
  const clock = time.slice(0, 8).replace(/:00$/, '');
  return day < '1900' ? clock : `${day} ${clock}`.replace(/ 00:00$/, '');
}
