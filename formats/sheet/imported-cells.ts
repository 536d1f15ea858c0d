import type { Project } from '../../schemas/project';
import type { EditableColumn } from './editable-cells';
import { cellDigest } from './stamp';

/**
 * The last edit that a sheet made to one cell, as digests. A stamp alone cannot tell a cell that was put back to its
 * exported value from one that nobody touched.
 */
export interface ImportedCell {
  readonly exported: string;
  readonly imported: string;
  /** Of the sheet's file name. */
  readonly sheet: string;
}

export type ImportedCells = ReadonlyMap<string, ImportedCell>;

export const cellKey = (id: string, column: EditableColumn): string => cellDigest(`${id} ${column}`);

export function importedCellsOf({ importedCells = [] }: Project): ImportedCells {
  return new Map(
    importedCells.map((entry) => {
      const [key = '', exported = '', imported = '', sheet = ''] = entry.split('.');
      return [key, { exported, imported, sheet }];
    }),
  );
}

/** The project stores a list of plain strings, which two branches merge without a conflict. */
export function storedCells(cells: ImportedCells): string[] {
  return [...cells].map(([key, { exported, imported, sheet }]) => [key, exported, imported, sheet].join('.'));
}
