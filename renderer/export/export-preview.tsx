import { type ReactNode, useDeferredValue, useEffect, useMemo, useState } from 'react';
import type { Contract } from '../../core/contract/contract';
import {
  allExportEntries,
  contractFor,
  diagramSource,
  type ExportFormat,
  figuresOf,
} from '../../formats/write/exporters';
import { reportOf, sheetOf, sheetsOf, type TableName } from '../../formats/write/tables/contract-reports';
import type { Report, ReportBlock, ReportTable } from '../../formats/write/tables/report';
import { writeCsv } from '../../formats/write/tables/write-csv';
import { type Figure, htmlFragment } from '../../formats/write/tables/write-html';
import { writeMarkdown } from '../../formats/write/tables/write-markdown';
import { type Translator, translators } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import { DiagramPreview } from '../diagrams/diagram-preview';
import { attempt } from '../store/notices';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { type ExportChoices, hasSource, resolveChoices, useExportChoices } from './export-choices';
import styles from './export-dialog.module.css';
import { ShadowHtml } from './shadow-html';

const NO_FIGURES: readonly Figure[] = [];

/** The diagrams of a page. They render asynchronously, so they appear after the tables. */
function useFigures(preview: Preview): readonly Figure[] {
  const [figures, setFigures] = useState(NO_FIGURES);
  useEffect(() => {
    let isCurrent = true;
    void attempt(async () => {
      const drawn = 'report' in preview ? await figuresOf(preview.report) : [];
      if (isCurrent && drawn.length > 0) setFigures(drawn);
    });
    return () => {
      isCurrent = false;
    };
  }, [preview]);
  return figures;
}

export function ExportPreview(): ReactNode {
  const t = useT();
  const project = useProject();
  const choices = useDeferredValue(useExportChoices());
  const exportT = translators[choices.language ?? t.language];
  const preview = useMemo(() => previewOf(project, choices, exportT), [project, choices, exportT]);
  const figures = useFigures(preview);
  if ('diagram' in preview) return <DiagramPreview source={preview.diagram} label={t('export.preview')} />;
  return (
    <div className={styles.preview}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the keyboard */}
      <section tabIndex={0} aria-label={t('export.preview')}>
        {'text' in preview ? (
          <pre>{preview.text}</pre>
        ) : (
          <ShadowHtml className={styles.paper} html={htmlFragment(preview.report, figures)} />
        )}
      </section>
      {preview.isCut && <p>{t('export.preview-cut')}</p>}
    </div>
  );
}

export type Preview = ({ text: string } | { diagram: string } | { report: Report }) & { readonly isCut?: boolean };

/** Limits both the rows of a table and the lines in one cell. */
const MAX_PREVIEW_ROWS = 40;

function isLong(block: ReportBlock): boolean {
  if (block.type === 'list') return block.lines.length > MAX_PREVIEW_ROWS;
  if (block.type !== 'table') return false;
  const cells = block.rows.slice(0, MAX_PREVIEW_ROWS).flatMap((row) => row.cells);
  return (
    block.rows.length > MAX_PREVIEW_ROWS ||
    cells.some((cell) => typeof cell !== 'string' && cell.length > MAX_PREVIEW_ROWS)
  );
}

function truncateTable(table: ReportTable): ReportTable {
  const rows = table.rows.slice(0, MAX_PREVIEW_ROWS).map((row) => ({
    ...row,
    cells: row.cells.map((cell) => (typeof cell === 'string' ? cell : cell.slice(0, MAX_PREVIEW_ROWS))),
  }));
  return { ...table, rows };
}

function truncateReport({ lead, sections, ...rest }: Report): { report: Report; isCut: boolean } {
  const short = (blocks: readonly ReportBlock[]): ReportBlock[] =>
    blocks.map((each) => (each.type === 'table' ? truncateTable(each) : each));
  return {
    report: { ...rest, lead: short(lead), sections: sections.map((each) => ({ ...each, blocks: short(each.blocks) })) },
    isCut: [...lead, ...sections.flatMap(({ blocks }) => blocks)].some(isLong),
  };
}

function tablePreview(
  contract: Contract,
  table: TableName,
  format: ExportFormat,
  asSource: boolean,
  t: Translator,
): Preview {
  if (format === 'html' || format === 'md') {
    const { report, isCut } = truncateReport(reportOf(contract, table, t));
    return asSource ? { text: writeMarkdown(report), isCut } : { report, isCut };
  }
  const sheets = format === 'xlsx' ? sheetsOf(contract, table, t) : [sheetOf(contract, table, t)];
  if (asSource) return { text: sheets.map(truncateTable).map(writeCsv).join(''), isCut: sheets.some(isLong) };
  const sections = sheets.map((sheet) => ({ title: sheet.title, blocks: [{ ...sheet, isSheet: true }] }));
  return truncateReport({ title: '', language: t.language, lead: [], sections });
}

/** Builds the export dialog's preview with the real writers, and truncates long tables. */
function previewOf(project: Project, choices: ExportChoices, t: Translator): Preview {
  const { format, choice } = resolveChoices(choices);
  const asSource = choices.showsSource && hasSource(format);
  switch (choices.subject) {
    case 'contract':
    case 'placement':
    case 'tickets':
      return tablePreview(
        { ...contractFor(project, choice), mostRows: MAX_PREVIEW_ROWS + 1 },
        choice.table,
        format,
        asSource,
        t,
      );
    case 'diagram':
      return asSource ? { text: diagramSource(project, choice, t) } : { diagram: diagramSource(project, choice, t) };
    case 'all': {
      const names = allExportEntries(project).map(({ name }) => name);
      return { text: names.join('\n') };
    }
  }
}
