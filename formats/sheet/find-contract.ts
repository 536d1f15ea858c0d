import { foldCase } from '../../core/text';
import { translators } from '../../messages/translator';
import type { Encoding } from '../../schemas/encoding';
import { CONTRACT_COLUMNS, type ContractColumn } from './editable-cells';

export interface SheetRow {
  readonly number: number;
  readonly cells: readonly string[];
}

/** A row of an exported contract. A cell is absent if its column was deleted. */
export type ContractRow = { readonly number: number } & { readonly [Name in ContractColumn]?: string };

interface ContractTable {
  readonly rows: readonly ContractRow[];
  /** The titles of the columns that someone added and wrote in. */
  readonly addedColumns: readonly string[];
}

/** An exported contract, as read back from a file. */
export interface ContractSheet extends ContractTable {
  readonly name: string;
  /** Absent for a workbook. */
  readonly encoding?: Encoding;
}

/** People put a title and a few notes above the header. */
const MAX_HEADER_ROW = 20;

/** Normalises case and spacing, so that a typed column title or drop-down value still matches. */
export const normaliseLabel = (text: string): string => foldCase(text).trim().replace(/\s+/g, ' ');

const NAMES_BY_TITLE = new Map(
  Object.values(translators).flatMap((t) => [
    ...CONTRACT_COLUMNS.map((name) => [normaliseLabel(t(`contract.column.${name}`)), name] as const),
    [normaliseLabel(t('contract.csv.owner')), 'owner'] as const,
  ]),
);

function columnsOf(header: readonly string[]): Map<ContractColumn, number> {
  const columns = new Map<ContractColumn, number>();
  header.forEach((title, index) => {
    const name = NAMES_BY_TITLE.get(normaliseLabel(title));
    if (name && !columns.has(name)) columns.set(name, index);
  });
  return columns;
}

/**
 * A team's own requirements list also has an id, a text and an owner, so a contract must have a column that only Septet
 * writes.
 */
function isContractHeader(columns: ReadonlyMap<ContractColumn, number>): boolean {
  const has = (name: ContractColumn): boolean => columns.has(name);
  return (
    has('id') && (has('stamp') || has('duties') || (has('class') && (has('symbol') || has('seenBy') || has('lasts'))))
  );
}

/**
 * Returns the rows under a contract's header, if there is one. The columns may be in any order and in either language.
 */
export function findContract(sheet: readonly SheetRow[]): ContractTable | undefined {
  const start = sheet.slice(0, MAX_HEADER_ROW).findIndex(({ cells }) => isContractHeader(columnsOf(cells)));
  const header = sheet[start];
  if (!header) return undefined;
  const columns = [...columnsOf(header.cells)];
  const body = sheet.slice(start + 1);
  const known = new Set(columns.map(([, at]) => at));
  const added = new Set(
    body.flatMap(({ cells }) => cells.flatMap((cell, at) => (cell.trim() && !known.has(at) ? at : []))),
  );
  return {
    rows: body.map(({ cells, number }) => ({
      number,
      ...Object.fromEntries(columns.map(([name, at]) => [name, cells[at] ?? ''])),
    })),
    addedColumns: [...added].map((at) => header.cells[at]?.trim() || `#${at + 1}`),
  };
}
