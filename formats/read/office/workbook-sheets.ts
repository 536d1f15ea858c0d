import type { XmlElement } from '@rgrove/parse-xml';
import { strFromU8, type Unzipped } from 'fflate';
import type { NamedBytes } from '../../../schemas/files';
import { checkLength } from '../outline/outline-of';
import { displayedValue, formatCodeOf } from './number-formats';
import { damagedFileError, textParts } from './office-package';
import { attributeOf, childAt, childrenOf, findAll, isOn, rootOf, wordsOf } from './xml';

export interface CellRun {
  readonly text: string;
  readonly isStruck: boolean;
}

export interface WorkbookCell {
  /** Such as `B4`. */
  readonly address: string;
  /** Its displayed text, untrimmed. */
  readonly runs: readonly CellRun[];
  readonly isBold: boolean;
  /** The error that a formula gave, or the formula itself if it was saved with no result. */
  readonly failure?: string;
}

export interface WorkbookRow {
  readonly number: number;
  readonly isHidden: boolean;
  /** By column. A merged cell is repeated in each of its rows, but only in its first column. */
  readonly cells: (WorkbookCell | undefined)[];
  /** The columns that a merged cell covers after its first. */
  readonly spanned: number[];
}

export interface WorkbookSheet {
  readonly name: string;
  readonly isHidden: boolean;
  /** The rows that have anything in them. */
  readonly rows: readonly WorkbookRow[];
  readonly isColumnHidden: (column: number) => boolean;
  readonly comments: readonly string[];
  /** The text, or else the name, of each picture, chart and text box that floats over the cells. */
  readonly drawings: readonly string[];
}

interface CellStyle {
  readonly code?: string;
  readonly font?: XmlElement;
}

/** What all the sheets of a workbook share. */
interface Workbook {
  readonly name: string;
  readonly parts: Unzipped;
  readonly strings: readonly XmlElement[];
  readonly styles: readonly CellStyle[];
  readonly countsFrom1904: boolean;
}

const isTrue = (value: string | undefined): boolean => value === '1' || value === 'true';

/** Reads the cells of every worksheet, hidden or not. */
export function workbookSheets(file: NamedBytes): WorkbookSheet[] {
  const { name } = file;
  const parts = textParts(file);
  const root = rootOf(parts['xl/workbook.xml'], name);
  const related = relatedParts({ name, parts }, 'xl/workbook.xml');
  const partOfType = (type: string): XmlElement | undefined =>
    rootOf(parts[related.find((each) => each.type === type)?.path ?? `xl/${type}.xml`], name);
  const workbook: Workbook = {
    name,
    parts,
    strings: childrenOf(partOfType('sharedStrings'), 'si'),
    styles: stylesOf(partOfType('styles')),
    countsFrom1904: isTrue(childAt(root, 'workbookPr')?.attributes.date1904),
  };
  return findAll(root, 'sheet').map((sheet) => ({
    name: unescaped(sheet.attributes.name ?? ''),
    isHidden: /hidden/i.test(sheet.attributes.state ?? ''),
    ...sheetContents(workbook, related.find(({ id }) => id === attributeOf(sheet, 'id'))?.path ?? ''),
  }));
}

/** The parts that one part refers to. */
function relatedParts(
  { name, parts }: Pick<Workbook, 'name' | 'parts'>,
  from: string,
): { id?: string; type?: string; path: string }[] {
  const relations = childrenOf(rootOf(parts[from.replace(/[^/]+$/, '_rels/$&.rels')], name));
  return relations.map(({ attributes }) => ({
    id: attributes.Id,
    type: attributes.Type?.split('/').at(-1),
    path: resolved(attributes.Target ?? '', from),
  }));
}

function resolved(target: string, from: string): string {
  const path = target.startsWith('/') ? target.slice(1) : from.replace(/[^/]+$/, '') + target;
  return path.replace(/[^/]+\/\.\.\//, '');
}

function stylesOf(root: XmlElement | undefined): CellStyle[] {
  const fonts = childrenOf(childAt(root, 'fonts'), 'font');
  const codes = new Map(
    childrenOf(childAt(root, 'numFmts')).map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]),
  );
  return childrenOf(childAt(root, 'cellXfs'), 'xf').map(({ attributes: { numFmtId, fontId = 0 } }) => ({
    code: formatCodeOf(Number(numFmtId), codes.get(numFmtId)),
    font: fonts[Number(fontId)],
  }));
}

function sheetContents(workbook: Workbook, path: string): Omit<WorkbookSheet, 'name' | 'isHidden'> {
  const { name, parts } = workbook;
  const part = parts[path];
  if (!part) throw damagedFileError(name);
  checkLength(name, strFromU8(part).match(/<\/(?:\w+:)?row>/g)?.length ?? 0);
  const root = rootOf(part, name);
  const rows = rowsOf(childAt(root, 'sheetData'), workbook);
  for (const { attributes } of childrenOf(childAt(root, 'mergeCells'))) merge(rows, attributes.ref ?? '');
  const hiddenColumns = childrenOf(childAt(root, 'cols')).filter(({ attributes }) => isTrue(attributes.hidden));
  const related = relatedParts(workbook, path);
  const elementsIn = (type: string, ...tags: string[]): XmlElement[] =>
    related.flatMap((each) => (each.type === type ? findAll(rootOf(parts[each.path], name), ...tags) : []));
  return {
    rows: [...rows.values()],
    isColumnHidden: (column) =>
      hiddenColumns.some(({ attributes: { min, max } }) => Number(min) <= column + 1 && column < Number(max)),
    comments: elementsIn('comments', 'comment').map(wordsOf),
    drawings: elementsIn('drawing', 'sp', 'pic', 'graphicFrame').map(
      (shape) => wordsOf(shape).trim() || (findAll(shape, 'cNvPr')[0]?.attributes.name ?? ''),
    ),
  };
}

/** The column, from 0, and the row number of an address such as `B4`. */
function positionOf(address: string): { column: number; row: number } {
  const [, letters = '', digits] = /^([A-Z]{1,3})(\d+)$/.exec(address) ?? [];
  const column = [...letters].reduce((sum, letter) => sum * 26 + Number.parseInt(letter, 36) - 9, 0) - 1;
  return { column, row: Number(digits) };
}

/** A row or a cell with no address follows the one before it. */
function rowsOf(data: XmlElement | undefined, workbook: Workbook): Map<number, WorkbookRow> {
  const rows = new Map<number, WorkbookRow>();
  let number = 0;
  for (const row of childrenOf(data, 'row')) {
    number = Number(row.attributes.r) || number + 1;
    const cells: WorkbookRow['cells'] = [];
    let column = -1;
    for (const element of childrenOf(row, 'c')) {
      column = Math.max(column + 1, positionOf(element.attributes.r ?? '').column);
      const cell = cellOf(element, workbook);
      if (cell.failure || cell.runs.some(({ text }) => text)) cells[column] = cell;
    }
    if (cells.length > 0) rows.set(number, { number, isHidden: isTrue(row.attributes.hidden), cells, spanned: [] });
  }
  return rows;
}

function cellOf(element: XmlElement, { strings, styles, countsFrom1904 }: Workbook): WorkbookCell {
  const { r: address = '', t: type = 'n', s: style = 0 } = element.attributes;
  const { code, font } = styles[Number(style)] ?? {};
  const value = childAt(element, 'v')?.text ?? '';
  const formula = childAt(element, 'f');
  const cell = { address, isBold: isOn(childAt(font, 'b')) };
  const runOf = (shown: number | string, runFont = font): CellRun => ({
    text: displayedValue(shown, code, countsFrom1904),
    isStruck: isOn(childAt(runFont, 'strike')),
  });
  if (type === 'e') return { ...cell, runs: [], failure: value };
  if (type === 'inlineStr' || (type === 's' && value)) {
    const string = type === 's' ? strings[Number(value)] : childAt(element, 'is');
    const runs = [string, ...childrenOf(string, 'r')].flatMap((run) =>
      childrenOf(run, 't').map(({ text }) => runOf(unescaped(text), childAt(run, 'rPr'))),
    );
    return { ...cell, runs };
  }
  if (!value) return { ...cell, runs: [], failure: formula && type !== 'str' ? `=${formula.text}` : undefined };
  if (type === 'b') return { ...cell, runs: [runOf(isTrue(value) ? 'TRUE' : 'FALSE')] };
  return { ...cell, runs: [runOf(type === 'n' && Number.isFinite(Number(value)) ? Number(value) : unescaped(value))] };
}

/** Excel writes a character that XML cannot hold as `_x000D_`. */
function unescaped(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/g, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
}

const MAX_MERGED_CELLS = 2000;

function merge(rows: ReadonlyMap<number, WorkbookRow>, range: string): void {
  const [from, to] = range.split(':').map(positionOf);
  const cell = from && rows.get(from.row)?.cells[from.column];
  if (!from || !to || !cell || (to.row - from.row + 1) * (to.column - from.column + 1) > MAX_MERGED_CELLS) return;
  for (let number = from.row; number <= to.row; number++) {
    const row = rows.get(number);
    if (!row) continue;
    row.cells.fill(undefined, from.column, to.column + 1)[from.column] = cell;
    for (let column = from.column + 1; column <= to.column; column++) row.spanned.push(column);
  }
}

export function textOfRuns(runs: readonly CellRun[] = []): string {
  return runs.map(({ text }) => text).join('');
}
