import Papa from 'papaparse';
import { cppTypeOf } from '../../../core/contract/cpp-type';
import { cppValueOf } from '../../../core/contract/cpp-value';
import type { ContractMember } from '../../../core/contract/member';
import type { TableColumn } from '../../../core/contract/table-columns';
import type { OutputFile } from '../../../schemas/files';
import { own } from '../../../schemas/json';
import { escapeFormula } from '../../sheet/spreadsheet-quirks';
import type { ClassDraft } from './class-draft';

/** A number is written without its unit, and an empty cell takes its column's default. */
function cellOf(column: ContractMember, typed: unknown): string {
  const written = typeof typed === 'string' && typed.trim() ? typed : column.value;
  const type = cppTypeOf(column, false).text;
  const value = cppValueOf(type, written)?.value;
  if (typeof value === 'boolean' || (type === 'bool' && !written)) return value ? 'True' : 'False';
  if (typeof value === 'number' || (/^(?:float|double|u?int)/.test(type) && !written)) return String(value ?? 0);
  return escapeFormula(String(value ?? written));
}

/** The table's rows as the CSV that the editor imports: the row's name first, then a column for each property. */
export function dataTableCsv(
  { stem, projectClass: { rows = [] } }: Pick<ClassDraft, 'stem' | 'projectClass'>,
  columns: readonly TableColumn[],
): OutputFile {
  const records = [
    ['Name', ...columns.map(({ symbol }) => symbol)],
    ...rows.map(({ name, values }) => [
      escapeFormula(name),
      ...columns.map((each) => cellOf(each, own(values, each.key))),
    ]),
  ];
  return { name: `DT_${stem}.csv`, contents: `\ufeff${Papa.unparse(records)}\r\n` };
}
