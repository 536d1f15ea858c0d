import type { Contract } from '../../../core/contract/contract';
import type { Translator } from '../../../messages/translator';
import { contractSheet } from './contract-sheet';
import { MOST_COMPARED } from './editable-cells';
import { placementTable } from './placement-table';
import { problemsTable } from './problems-table';
import { type Report, type Table, withoutEmptyColumns } from './report';
import { contractReport, placementReport } from './reports';
import { signaturesTable } from './signatures-table';

export const TABLES = ['contract', 'placement'] as const;
export type TableName = (typeof TABLES)[number];

/** Builds the report that the Markdown and HTML writers take. */
export function reportOf(contract: Contract, table: TableName, t: Translator): Report {
  return table === 'contract' ? contractReport(contract, t) : placementReport(contract, t);
}

/** Builds the single table of a CSV file. */
export function sheetOf(contract: Contract, table: TableName, t: Translator): Table {
  return table === 'contract' ? contractSheet(contract, t) : placementTable(contract, { characters: MOST_COMPARED }, t);
}

/** Builds a workbook's sheets: the chosen table, then the related tables that have any rows. */
export function sheetsOf(contract: Contract, table: TableName, t: Translator): Table[] {
  const more =
    table === 'contract'
      ? [sheetOf(contract, 'placement', t), problemsTable(contract, t), signaturesTable(contract, t)]
      : [problemsTable(contract, t)];
  return [sheetOf(contract, table, t), ...more.filter(({ rows }) => rows.length > 0)];
}

/** Removes a sheet's hidden and empty columns, for copying to the clipboard. */
export function pastable(sheet: Table): Table {
  const rows = sheet.rows.map((row) => ({
    ...row,
    cells: row.cells.map((cell, index) => (sheet.columns[index]?.hidden ? '' : cell)),
  }));
  return rows.length > 0 ? withoutEmptyColumns({ ...sheet, rows }) : sheet;
}
