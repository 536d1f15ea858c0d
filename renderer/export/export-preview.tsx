import { type ReactNode, useDeferredValue, useEffect, useMemo, useState } from 'react';
import { contractOf } from '../../core/contract/contract';
import { entriesOfEverything, type Format, figuresOf, sourceOf } from '../../formats/write/exporters';
import type { Block, Report, Table } from '../../formats/write/tables/report';
import { reportOf, sheetOf, sheetsOf } from '../../formats/write/tables/tables';
import { writeCsv } from '../../formats/write/tables/write-csv';
import { type Figure, htmlFragment } from '../../formats/write/tables/write-html';
import { writeMarkdown } from '../../formats/write/tables/write-markdown';
import { type Translator, translators } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import { DiagramPreview } from '../diagrams/diagram-preview';
import { attempt } from '../store/notices';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { type ExportChoices, settled, useExportChoices } from './export-choices';
import styles from './export-dialog.module.css';
import { Paper } from './paper';

const MOST_ROWS = 40;
const NO_FIGURES: readonly Figure[] = [];

type Preview = ({ text: string } | { diagram: string } | { report: Report }) & { readonly isCut?: boolean };

export const hasSource = (format: Format): boolean => format === 'md' || format === 'csv' || format === 'mermaid';

const isLong = (block: Block): boolean =>
  block.type === 'table' &&
  (block.rows.length > MOST_ROWS ||
    block.rows.some(({ cells }) => cells.some((cell) => Array.isArray(cell) && cell.length > MOST_ROWS)));

function shortTable(table: Table): Table {
  const rows = table.rows.slice(0, MOST_ROWS).map((row) => ({
    ...row,
    cells: row.cells.map((cell) => (typeof cell === 'string' ? cell : cell.slice(0, MOST_ROWS))),
  }));
  return { ...table, rows };
}

const shortBlocks = (blocks: readonly Block[]): Block[] =>
  blocks.map((block) => (block.type === 'table' ? shortTable(block) : block));

function previewOf(project: Project, choices: ExportChoices, t: Translator): Preview {
  const { format, choice } = settled(choices);
  const asSource = choices.showsSource && hasSource(format);
  if (format === 'all')
    return {
      text: entriesOfEverything(project)
        .map(({ name }) => name)
        .join('\n'),
    };
  if (choices.subject === 'diagram') {
    const source = sourceOf(project, choice, t);
    return asSource ? { text: source } : { diagram: source };
  }
  const contract = contractOf(project, choice.part);
  if (format === 'csv' && asSource) {
    const sheet = sheetOf(contract, choice.table, t);
    return { text: writeCsv(shortTable(sheet)), isCut: isLong(sheet) };
  }
  const sheets =
    format === 'xlsx' ? sheetsOf(contract, choice.table, t) : format === 'csv' && [sheetOf(contract, choice.table, t)];
  const whole: Report = sheets
    ? {
        title: '',
        language: t.language,
        lead: [],
        sections: sheets.map((sheet) => ({ title: sheet.title, blocks: [{ ...sheet, isSheet: true }] })),
      }
    : reportOf(contract, choice.table, t);
  const sections = whole.sections.map((section) => ({ ...section, blocks: shortBlocks(section.blocks) }));
  const report = { ...whole, lead: shortBlocks(whole.lead), sections };
  const isCut = [...whole.lead, ...whole.sections.flatMap(({ blocks }) => blocks)].some(isLong);
  return asSource ? { text: writeMarkdown(report), isCut } : { report, isCut };
}

/** The web page's diagrams, which follow its tables once they are drawn. */
function useFigures(project: Project, choices: ExportChoices, t: Translator): readonly Figure[] {
  const [drawn, setDrawn] = useState<{ choices: ExportChoices; figures: readonly Figure[] }>();
  useEffect(() => {
    const { format, choice } = settled(choices);
    if (format === 'html')
      void attempt(async () => setDrawn({ choices, figures: await figuresOf(project, choice, t) }));
  }, [project, choices, t]);
  return drawn?.choices === choices ? drawn.figures : NO_FIGURES;
}

export function ExportPreview(): ReactNode {
  const t = useT();
  const project = useProject();
  const choices = useDeferredValue(useExportChoices());
  const exportT = translators[choices.language ?? t.language];
  const preview = useMemo(() => previewOf(project, choices, exportT), [project, choices, exportT]);
  const figures = useFigures(project, choices, exportT);
  if ('diagram' in preview) return <DiagramPreview source={preview.diagram} label={t('export.preview')} />;
  return (
    <div className={styles.preview}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the keyboard */}
      <section tabIndex={0} aria-label={t('export.preview')}>
        {'text' in preview ? (
          <pre>{preview.text}</pre>
        ) : (
          <Paper className={styles.paper} html={htmlFragment(preview.report, figures, exportT)} />
        )}
      </section>
      {preview.isCut && <p>{t('export.preview-cut', { count: MOST_ROWS })}</p>}
    </div>
  );
}
