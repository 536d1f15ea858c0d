import type { Encoding } from '../../schemas/encoding';
import type { NamedBytes } from '../../schemas/files';
import type { Project } from '../../schemas/project';
import { csvRows } from '../read/csv-rows';
import { decodeText } from '../read/decode-text';
import { binaryFormatOf } from '../read/detect-format';
import { formatOfFileName } from '../read/format';
import { type ContractEdits, contractEdits } from './contract-edits';
import { findContract, type SheetRow } from './find-contract';
import { unescapeFormula } from './spreadsheet-quirks';

async function sheetsIn(file: NamedBytes): Promise<{ sheets: (readonly SheetRow[])[]; encoding?: Encoding }> {
  const binary = binaryFormatOf(file);
  if (binary === 'xlsx') {
    const { textOfRuns, workbookSheets } = await import('../read/office/workbook-sheets');
    // Hidden rows and columns count, because a filter hides edited rows and the stamp's column is always hidden.
    const sheets = workbookSheets(file)
      .filter(({ isHidden }) => !isHidden)
      .map(({ rows }) =>
        rows.map(({ number, cells }) => ({ number, cells: Array.from(cells, (cell) => textOfRuns(cell?.runs)) })),
      );
    return { sheets };
  }
  // Excel's "Unicode Text" is tab-separated, in a file named .txt.
  const named = formatOfFileName(file.name);
  if (binary || (named !== 'csv' && named !== 'text')) return { sheets: [] };
  const { text, encoding } = await decodeText(file.bytes, file.encoding);
  if (named !== 'csv' && !/^.*\t/.test(text)) return { sheets: [] };
  const rows = csvRows(text, file.name);
  return { sheets: [rows.map((cells, index) => ({ number: index + 1, cells: cells.map(unescapeFormula) }))], encoding };
}

/** Reads the edits made to an exported contract. Returns undefined if the file is not a contract. */
export async function readContractEdits(project: Project, file: NamedBytes): Promise<ContractEdits | undefined> {
  const { sheets, encoding } = await sheetsIn(file);
  const tables = sheets.flatMap((sheet) => findContract(sheet) ?? []);
  if (tables.length === 0) return undefined;
  const rows = tables.flatMap((table) => table.rows);
  const addedColumns = [...new Set(tables.flatMap((table) => table.addedColumns))];
  return contractEdits(project, { name: file.name, encoding, rows, addedColumns });
}
