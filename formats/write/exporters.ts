import { type Contract, contractOf } from '../../core/contract/contract';
import { type ContractPart, nameOfPart, partsOf } from '../../core/contract/part';
import type { Progress } from '../../core/contract/progress';
import type { NamedFeature } from '../../core/flow/features';
import type { Translator } from '../../messages/translator';
import type { OutputFile } from '../../schemas/files';
import type { Project } from '../../schemas/project';
import { type Diagram, diagramOf, PROJECT_DIAGRAMS } from './diagrams/diagram-of';
import { type DiagramScope, SCOPE_KINDS, scopesOf } from './diagrams/scope';
import { svgOf } from './diagrams/svg-of';
import { distinctStems, fileStem } from './file-names';
import { reportOf, sheetOf, sheetsOf, type TableName, titleOf } from './tables/contract-reports';
import type { Report } from './tables/report';
import { writeCsv } from './tables/write-csv';
import { type Figure, figureSourcesOf, writeHtml } from './tables/write-html';
import { writeMarkdown } from './tables/write-markdown';

/** What to export. A format uses either `table` or `diagram`, according to its `subject`. */
export interface ExportChoice {
  readonly table: TableName;
  readonly diagram: Diagram;
  readonly part?: ContractPart;
  /** For a diagram that `showsFeature`. Unlike a part, it may be a section. */
  readonly feature?: NamedFeature;
  /** For a diagram: the classes of one map or folder. */
  readonly scope?: DiagramScope;
  /** For a flow: one of its slides. */
  readonly slide?: number;
  /** How much is built, if the code was scanned. */
  readonly progress?: Progress;
}

type Write<Output> = (project: Project, choice: ExportChoice, t: Translator) => Output | Promise<Output>;

interface FileExporter {
  readonly subject: 'table' | 'diagram';
  readonly extension: string;
  readonly write: Write<OutputFile['contents']>;
}

interface FolderExporter {
  readonly subject: 'folder';
  readonly write: Write<OutputFile[]>;
}

export const FORMATS = ['html', 'md', 'xlsx', 'csv', 'mermaid', 'svg', 'all'] as const;
export type ExportFormat = (typeof FORMATS)[number];

export function diagramSource(project: Project, choice: ExportChoice, t: Translator): string {
  const { diagram, part, feature, scope, slide } = choice;
  return diagramOf(project, diagram, t, {
    classId: part?.by === 'class' ? part.key : undefined,
    feature,
    scope,
    slide,
  });
}

/** Draws the diagrams of a report, for its web page. */
export async function figuresOf(report: Report): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const source of figureSourcesOf(report)) figures.push({ source, svg: await svgOf(source) });
  return figures;
}

export function contractFor(project: Project, { part, progress }: ExportChoice): Contract {
  return { ...contractOf(project, part), progress };
}

const markdown: Write<string> = (project, choice, t) =>
  writeMarkdown(reportOf(contractFor(project, choice), choice.table, t));

export const EXPORTERS: Readonly<Record<ExportFormat, FileExporter | FolderExporter>> = {
  html: {
    subject: 'table',
    extension: 'html',
    async write(project, choice, t) {
      const report = reportOf(contractFor(project, choice), choice.table, t);
      return writeHtml(report, await figuresOf(report), t);
    },
  },
  md: { subject: 'table', extension: 'md', write: markdown },
  xlsx: {
    subject: 'table',
    extension: 'xlsx',
    async write(project, choice, t) {
      const { writeXlsx } = await import('./tables/write-xlsx');
      const contract = contractFor(project, choice);
      return writeXlsx(titleOf(contract, t), sheetsOf(contract, choice.table, t));
    },
  },
  csv: {
    subject: 'table',
    extension: 'csv',
    write: (project, choice, t) => writeCsv(sheetOf(contractFor(project, choice), choice.table, t)),
  },
  mermaid: { subject: 'diagram', extension: 'mmd', write: diagramSource },
  svg: {
    subject: 'diagram',
    extension: 'svg',
    write: (project, choice, t) => svgOf(diagramSource(project, choice, t)),
  },
  all: { subject: 'folder', write: writeAll },
};

interface ExportEntry {
  readonly name: string;
  readonly choice: ExportChoice;
  readonly exporter: FileExporter;
}

/**
 * Lists the files of "export everything". Their names are the same in both languages, so that links to them keep
 * working.
 */
export function allExportEntries(project: Project): ExportEntry[] {
  const whole: ExportChoice = { table: 'contract', diagram: 'placement' };
  const entries = (stem: string, formats: readonly ExportFormat[], choice: Partial<ExportChoice>): ExportEntry[] =>
    formats.flatMap((format) => {
      const exporter = EXPORTERS[format];
      if (exporter.subject === 'folder') return [];
      return { name: `${stem}.${exporter.extension}`, choice: { ...whole, ...choice }, exporter };
    });
  const pages = (folder: string, by: ContractPart['by']): ExportEntry[] => {
    const stemOf = distinctStems();
    return partsOf(project)
      .filter((part) => part.by === by)
      .flatMap((part) => entries(`${folder}/${stemOf(nameOfPart(project, part))}`, ['md'], { part }));
  };
  const scoped = (by: DiagramScope['by']): ExportEntry[] => {
    const stemOf = distinctStems();
    return scopesOf(project)
      .filter((scope) => scope.by === by)
      .flatMap((scope) => {
        const folder = `diagrams/${by}s/${stemOf(scope.name)}`;
        return (['placement', 'classes'] as const).flatMap((diagram) =>
          entries(`${folder}-${diagram}`, ['svg'], { diagram, scope }),
        );
      });
  };
  return [
    ...entries('contract', ['html', 'md', 'xlsx', 'csv'], {}),
    ...entries('placement', ['md', 'csv'], { table: 'placement' }),
    ...entries('tickets', ['md', 'csv'], { table: 'tickets' }),
    ...pages('classes', 'class'),
    ...pages('owners', 'owner'),
    ...PROJECT_DIAGRAMS.flatMap((diagram) => entries(`diagrams/${diagram}`, ['mermaid', 'svg'], { diagram })),
    ...SCOPE_KINDS.flatMap(scoped),
  ];
}

async function writeAll(project: Project, { progress }: ExportChoice, t: Translator): Promise<OutputFile[]> {
  const files: OutputFile[] = [];
  for (const { name, choice, exporter } of allExportEntries(project)) {
    files.push({ name, contents: await exporter.write(project, { ...choice, progress }, t) });
  }
  return files;
}

/** Returns one file with a suggested name, or all the files of a folder. */
export async function exportFiles(
  project: Project,
  format: ExportFormat,
  choice: ExportChoice,
  t: Translator,
): Promise<OutputFile[]> {
  const exporter = EXPORTERS[format];
  if (exporter.subject === 'folder') return exporter.write(project, choice, t);
  const nameParts = [
    project.name,
    ...(choice.part ? [nameOfPart(project, choice.part)] : []),
    ...(choice.feature ? [choice.feature.name] : []),
    ...(choice.scope ? [choice.scope.name] : []),
    ...(choice.slide ? [String(choice.slide)] : []),
    choice[exporter.subject],
  ];
  const name = `${nameParts.map(fileStem).join('-')}.${exporter.extension}`;
  return [{ name, contents: await exporter.write(project, choice, t) }];
}
