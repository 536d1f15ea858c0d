import ExcelJS from 'exceljs';
import { strFromU8, strToU8, type Unzipped } from 'fflate';
import type { NamedBytes } from '../../schemas/named-bytes';
import { damaged, repacked, textParts } from './office-package';
import { checkLength } from './outline/outline-of';
import type { GridRow } from './outline/piece';

export interface Sheet {
  readonly name: string;
  readonly isHidden: boolean;
  /** The non-empty rows, each with its row number. Cells hold their displayed text, untrimmed. */
  readonly rows: readonly (GridRow & { readonly number: number })[];
}

/** ExcelJS expands each of these cell by cell, even if it covers a whole column. */
const UNREAD = [
  'dataValidations',
  'conditionalFormatting',
  'drawing',
  'picture',
  'tableParts',
  'hyperlinks',
  'cols',
  'extLst',
];
const LARGEST_MERGE = 2000;

export async function workbookSheets(file: NamedBytes): Promise<Sheet[]> {
  const workbook = new ExcelJS.Workbook();
  const parts = trimmed(textParts(file), file.name);
  await workbook.xlsx.load(repacked(parts), { ignoreNodes: UNREAD }).catch(() => {
    throw damaged(file.name);
  });
  return workbook.worksheets.map((sheet) => {
    const rows: Sheet['rows'][number][] = [];
    sheet.eachRow((row, number) => {
      const cells: string[] = [];
      let isHeader = true;
      row.eachCell((cell, column) => {
        // A merged cell is repeated in each of its rows, but only in its first column.
        const text = cell.master.col === cell.col ? shown(cell.master.value, cell.master.numFmt) : '';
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
function trimmed(parts: Unzipped, name: string): Unzipped {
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
          (bottom - top + 1) * (Number.parseInt(right, 36) - Number.parseInt(left, 36) + 1) > LARGEST_MERGE
            ? ''
            : merge,
        );
      checkLength(name, xml.split('</row>').length - 1);
      return [path, strToU8(xml)];
    }),
  );
}

function shown(value: ExcelJS.CellValue, format: string | undefined): string {
  if (value === null || value === undefined) return '';
  if (typeof value === 'number') {
    const isPercentage = format?.includes('%');
    const digits = String(Number((isPercentage ? value * 100 : value).toPrecision(12)));
    return isPercentage ? `${digits}%` : digits.padStart(/^0+$/.test(format ?? '') ? (format?.length ?? 0) : 0, '0');
  }
  if (typeof value !== 'object') return String(value);
  if (value instanceof Date) return shownDate(value);
  if ('richText' in value) return value.richText.map(({ text }) => text).join('');
  if ('error' in value) return '';
  return shown('hyperlink' in value ? value.text : value.result, format);
}

/** Excel keeps a time of day, or a duration such as 2:30, as a date in 1899. */
function shownDate(date: Date): string {
  if (Number.isNaN(date.getTime())) return '';
  const [day = '', time = ''] = date.toISOString().split('T');
  const clock = time.slice(0, 8).replace(/:00$/, '');
  return day < '1900' ? clock : `${day} ${clock}`.replace(/ 00:00$/, '');
}
