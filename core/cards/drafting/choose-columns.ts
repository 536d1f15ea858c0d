import type { Block, ColumnRole } from '../../../schemas/outline';
import { columnRolesOf } from './column-roles';
import { tablesOf } from './tables';

/** A card has one of each of these, so giving the role to a column takes it from any other. */
const SINGLE: readonly ColumnRole[] = ['text', 'id', 'class', 'owner', 'section'];

/** Sets the role of one column in the table that starts at block `start`. */
export function withColumnRole(blocks: readonly Block[], start: number, column: number, role: ColumnRole): Block[] {
  const table = tablesOf(blocks).find((each) => each.start === start);
  const header = blocks[start];
  if (!table || header?.type !== 'row') return [...blocks];
  const columns = columnRolesOf(table).map((each, index) => {
    if (index === column) return role;
    return each === role && SINGLE.includes(role) ? 'ignore' : each;
  });
  return blocks.with(start, { ...header, columns });
}

/**
 * Sets a column's role in every table with this header, or returns undefined if there is none. A chosen text column is
 * used alone.
 */
export function withHeaderRole(blocks: readonly Block[], header: string, role: ColumnRole): Block[] | undefined {
  let changed: Block[] | undefined;
  for (const table of tablesOf(blocks)) {
    const column = table.header.findIndex((cell) => cell.toLowerCase() === header.toLowerCase());
    if (column < 0) continue;
    changed = withColumnRole(changed ?? blocks, table.start, column, role);
    const row = changed[table.start];
    if (role !== 'text' || row?.type !== 'row') continue;
    const columns = row.columns?.map((each) => (each === 'name' || each === 'detail' ? 'ignore' : each));
    changed[table.start] = { ...row, columns };
  }
  return changed;
}
