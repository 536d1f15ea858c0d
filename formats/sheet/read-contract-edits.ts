import type { NamedBytes } from '../../schemas/files';
import type { Project } from '../../schemas/project';
import { csvRows } from '../read/csv-rows';
import { decodeText } from '../read/decode-text';
import { binaryFormatOf } from '../read/detect-format';
import { formatOfFileName } from '../read/format';
import { type ContractEdits, contractEdits } from './contract-edits';
import { findContract, type SheetRow } from './find-contract';
import { unescapeFormula } from './spreadsheet-quirks';

async function sheetsIn(file: NamedBytes): Promise<(readonly SheetRow[])[]> {
  const binary = binaryFormatOf(file);
  if (binary === 'xlsx') {
    const { textOfRuns, workbookSheets } = await import('../read/office/workbook-sheets');
    // Hidden rows and columns count, because a filter hides edited rows and the stamp's column is always hidden.
    return workbookSheets(file)
      .filter(({ isHidden }) => !isHidden)
      .map(({ rows }) =>
        rows.map(({ number, cells }) => ({ number, cells: Array.from(cells, (cell) => textOfRuns(cell?.runs)) })),
      );
  }
  // Excel's "Unicode Text" is tab-separated, in a file named .txt.
  const named = formatOfFileName(file.name);
  const text =
    !binary && (named === 'csv' || named === 'text') ? (await decodeText(file.bytes, file.encoding)).text : '';
  if (named !== 'csv' && !/^.*\t/.test(text)) return [];
  const rows = csvRows(text, file.name);
  return [rows.map((cells, index) => ({ number: index + 1, cells: cells.map(unescapeFormula) }))];
}

/** Reads the edits made to an exported contract. Returns undefined if the file is not a contract. */
export async function readContractEdits(project: Project, file: NamedBytes): Promise<ContractEdits | undefined> {
  const contracts = (await sheetsIn(file)).map(findContract).filter((rows) => rows !== undefined);
  return contracts.length > 0 ? contractEdits(project, contracts.flat()) : undefined;
}
