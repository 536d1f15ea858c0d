import type { Block, ColumnRole } from '../../../schemas/outline';

export interface Row {
  readonly block: number;
  readonly cells: readonly string[];
}

/** Consecutive rows of an outline. A table without a header starts with an empty header row. */
export interface Table {
  readonly start: number;
  readonly end: number;
  readonly header: readonly string[];
  readonly chosenRoles: readonly ColumnRole[] | undefined;
  readonly rows: readonly Row[];
}

export function tablesOf(blocks: readonly Block[]): Table[] {
  const tables: (Table & { end: number; rows: Row[] })[] = [];
  blocks.forEach((block, index) => {
    if (block.type !== 'row') return;
    if (block.header || tables.at(-1)?.end !== index) {
      const header = block.header ? block.cells : [];
      tables.push({ start: index, end: index, header, chosenRoles: block.columns, rows: [] });
    }
    const table = tables.at(-1);
    if (!table) return;
    table.end = index + 1;
    if (!block.header) table.rows.push({ block: index, cells: block.cells });
  });
  return tables;
}
