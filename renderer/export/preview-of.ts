import { type Contract, contractOf } from '../../core/contract/contract';
import { entriesOfEverything, type Format, sourceOf } from '../../formats/write/exporters';
import type { Block, Report, Table } from '../../formats/write/tables/report';
import { reportOf, sheetOf, sheetsOf, type TableName } from '../../formats/write/tables/tables';
import { writeCsv } from '../../formats/write/tables/write-csv';
import { writeMarkdown } from '../../formats/write/tables/write-markdown';
import type { Translator } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import { type ExportChoices, hasSource, settled } from './export-choices';

export type Preview = ({ text: string } | { diagram: string } | { report: Report }) & { readonly isCut?: boolean };

/** Limits both the rows of a table and the lines in one cell. */
const MOST_ROWS = 40;

function isLong(block: Block): boolean {
  if (block.type !== 'table') return false;
  const cells = block.rows.slice(0, MOST_ROWS).flatMap((row) => row.cells);
  return block.rows.length > MOST_ROWS || cells.some((cell) => typeof cell !== 'string' && cell.length > MOST_ROWS);
}

function shortTable(table: Table): Table {
  const rows = table.rows.slice(0, MOST_ROWS).map((row) => ({
    ...row,
    cells: row.cells.map((cell) => (typeof cell === 'string' ? cell : cell.slice(0, MOST_ROWS))),
  }));
  return { ...table, rows };
}

function shortReport({ lead, sections, ...rest }: Report): { report: Report; isCut: boolean } {
  const short = (blocks: readonly Block[]): Block[] =>
    blocks.map((each) => (each.type === 'table' ? shortTable(each) : each));
  return {
    report: { ...rest, lead: short(lead), sections: sections.map((each) => ({ ...each, blocks: short(each.blocks) })) },
    isCut: [...lead, ...sections.flatMap(({ blocks }) => blocks)].some(isLong),
  };
}

function tablePreview(contract: Contract, table: TableName, format: Format, asSource: boolean, t: Translator): Preview {
  if (format === 'html' || format === 'md') {
    const { report, isCut } = shortReport(reportOf(contract, table, t));
    return asSource ? { text: writeMarkdown(report), isCut } : { report, isCut };
  }
  const sheets = format === 'xlsx' ? sheetsOf(contract, table, t) : [sheetOf(contract, table, t)];
  if (asSource) return { text: sheets.map(shortTable).map(writeCsv).join(''), isCut: sheets.some(isLong) };
  const sections = sheets.map((sheet) => ({ title: sheet.title, blocks: [{ ...sheet, isSheet: true }] }));
  return shortReport({ title: '', language: t.language, lead: [], sections });
}

/** Builds the export dialog's preview with the real writers, and truncates long tables. */
export function previewOf(project: Project, choices: ExportChoices, t: Translator): Preview {
  const { format, choice } = settled(choices);
  const asSource = choices.showsSource && hasSource(format);
  switch (choices.subject) {
    case 'contract':
    case 'placement':
      return tablePreview(
        { ...contractOf(project, choice.part), mostRows: MOST_ROWS + 1 },
        choice.table,
        format,
        asSource,
        t,
      );
    case 'diagram':
      return asSource ? { text: sourceOf(project, choice, t) } : { diagram: sourceOf(project, choice, t) };
    case 'all': {
      const names = entriesOfEverything(project).map(({ name }) => name);
      return { text: names.join('\n') };
    }
  }
}
