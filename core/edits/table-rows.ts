import { message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import type { ProjectClass } from '../../schemas/project-class';
import { uniqueName } from '../text';

export type TableRow = NonNullable<ProjectClass['rows']>[number];
type Rows = readonly TableRow[];
type Columns = readonly { readonly symbol: string; readonly key: string }[];

/** Column 0 is the row's name. */
export interface CellPosition {
  readonly row: number;
  readonly column: number;
}

/** A row's name is an FName, which ignores the letter case. */
const isSameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

export function newRow(rows: Rows): TableRow {
  return { name: uniqueName('NewRow', (name) => rows.some((row) => isSameName(row.name, name))), values: {} };
}

/** An empty cell is not stored, and takes its column's default. */
export function withValue(row: TableRow, key: string, text: string): TableRow {
  const entries = Object.entries({ ...row.values, [key]: text.trim() });
  return { ...row, values: Object.fromEntries(entries.filter(([, value]) => value !== '')) };
}

/** Unreal's importer drops a row that has no name, or the name of another. */
export function assertRowNames(rows: Rows, before: Rows): void {
  const counts = (list: Rows, name: string): number => list.filter((row) => isSameName(row.name, name)).length;
  for (const [index, { name }] of rows.entries()) {
    if (name === before[index]?.name) continue;
    if (!name) throw new UserError(message('rows.no-name', { row: index + 1 }));
    if (counts(rows, name) > 1) throw new UserError(message('rows.same-name', { name }));
  }
}

/**
 * Pastes cells from a spreadsheet, and adds rows as needed. Under a header that names columns, cells go to their column
 * and rows to the row of that name. Otherwise they fill the table from `start`. `leftOut` counts cells with no column.
 */
export function pasteRows(
  before: Rows,
  columns: Columns,
  start: CellPosition,
  cells: readonly (readonly string[])[],
): { rows: TableRow[]; leftOut: number } {
  const [header = [], ...body] = cells;
  const named = header.map((label) => columns.find(({ symbol }) => isSameName(symbol, label.replace(/\s/g, ''))));
  const hasHeader = body.length > 0 && !named[0] && named.some(Boolean);
  const targets = hasHeader ? named : [undefined, ...columns].slice(start.column);
  const hasNames = hasHeader || start.column === 0;
  const rows = [...before];
  const seen = new Set<number>();
  let leftOut = 0;
  for (const [offset, line] of (hasHeader ? body : cells).entries()) {
    const name = hasNames ? (line[0] ?? '').trim() : '';
    const found = hasHeader ? rows.findIndex((row) => isSameName(row.name, name)) : start.row + offset;
    const index = found < 0 ? rows.length : Math.min(found, rows.length);
    if (index === rows.length && line.every((text) => !text.trim())) continue;
    if (hasHeader && seen.has(index)) throw new UserError(message('rows.same-name', { name }));
    seen.add(index);
    let row = rows[index] ?? newRow(rows);
    for (const [position, text] of line.entries()) {
      const column = targets[position];
      if (column) row = withValue(row, column.key, text);
      else if (hasNames && position === 0) row = { ...row, name: name || row.name };
      else if (text.trim()) leftOut++;
    }
    rows[index] = row;
  }
  assertRowNames(rows, before);
  return { rows, leftOut };
}
