import type { NamedBytes } from '../../../schemas/named-bytes';
import type { Project } from '../../../schemas/project';
import { unguarded } from '../../write/tables/formula-guard';
import { decodeText } from '../decode-text';
import { formatNamed } from '../format';
import { binaryFormatOf } from '../sniff';
import { type ContractEdits, contractEdits } from './contract-edits';
import { findContract, type SheetRow } from './find-contract';

async function sheetsIn(file: NamedBytes): Promise<(readonly SheetRow[])[]> {
  const binary = binaryFormatOf(file);
  if (binary === 'xlsx') {
    const sheets = await (await import('../workbook-sheets')).workbookSheets(file);
    return sheets.filter(({ isHidden }) => !isHidden).map(({ rows }) => rows);
  }
  // Excel's "Unicode Text" is tab-separated, in a file named .txt.
  const named = formatNamed(file.name);
  const text =
    !binary && (named === 'csv' || named === 'text') ? (await decodeText(file.bytes, file.encoding)).text : '';
  if (named !== 'csv' && !/^.*\t/.test(text)) return [];
  const rows = (await import('../csv-rows')).csvRows(text, file.name);
  return [rows.map((cells, index) => ({ number: index + 1, cells: cells.map(unguarded) }))];
}

/** Reads the edits made to an exported contract. Returns undefined if the file is not a contract. */
export async function readContractEdits(project: Project, file: NamedBytes): Promise<ContractEdits | undefined> {
  const contracts = (await sheetsIn(file)).map(findContract).filter((rows) => rows !== undefined);
  return contracts.length > 0 ? contractEdits(project, contracts.flat()) : undefined;
}
