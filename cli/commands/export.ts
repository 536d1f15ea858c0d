import { type ContractPart, nameOfPart, PART_KINDS, partsOf } from '../../core/contract/part';
import { featureNamed, featuresOf, type NamedFeature } from '../../core/flow/features';
import { flowOf } from '../../core/flow/flow';
import { classById } from '../../core/project/classes';
import { foldCase } from '../../core/text';
import { saveFolder } from '../../disk/folder';
import { DIAGRAMS, type Diagram, showsFeature } from '../../formats/write/diagrams/diagram-of';
import { slidesOf } from '../../formats/write/diagrams/flow';
import { type DiagramScope, SCOPE_KINDS, scopesOf } from '../../formats/write/diagrams/scope';
import { EXPORTERS, exportFiles, FORMATS } from '../../formats/write/exporters';
import { TABLES } from '../../formats/write/tables/contract-reports';
import { listed } from '../../formats/write/tables/wording';
import { message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import type { Project } from '../../schemas/project';
import { type CommandContext, defineCommand, OUTPUT } from '../command';
import { loadProject } from '../load-project';

const OPTIONS_OF = {
  table: ['table', ...PART_KINDS, 'code'],
  diagram: ['diagram', 'class', 'feature', ...SCOPE_KINDS, 'slide'],
  folder: ['code'],
  cpp: ['module', 'code'],
  review: ['owner'],
} as const;
const CHOICES = [...FORMATS, 'cpp', 'review'] as const;
type FormatOption = (typeof OPTIONS_OF)[keyof typeof OPTIONS_OF][number];

const subjectOf = (format: (typeof CHOICES)[number]): keyof typeof OPTIONS_OF =>
  format === 'cpp' || format === 'review' ? format : EXPORTERS[format].subject;

/** An option that the format would ignore is reported as a mistake. */
function rejectStrayOptions({ flag }: CommandContext<string, FormatOption>, format: (typeof CHOICES)[number]): void {
  const fitting: readonly FormatOption[] = OPTIONS_OF[subjectOf(format)];
  const stray = Object.values(OPTIONS_OF)
    .flat()
    .find((name) => flag(name) && !fitting.includes(name));
  if (stray) throw new UserError(message('export.stray-option', { option: stray, format }));
  if ([...PART_KINDS, ...SCOPE_KINDS].filter(flag).length > 1) throw new UserError(message('export.one-part'));
}

/** A class can be given by its id, its name, or a base that no other class has. */
function partOf(project: Project, { option, t }: CommandContext<string, FormatOption>): ContractPart | undefined {
  const by = PART_KINDS.find((kind) => option(kind) !== undefined);
  if (!by) return undefined;
  const word = option(by) ?? '';
  const parts = partsOf(project).filter((part) => part.by === by);
  const namings = [
    ({ key }: ContractPart) => key === word,
    (part: ContractPart) => nameOfPart(project, part).toLowerCase() === word.toLowerCase(),
    ({ key }: ContractPart) => by === 'class' && classById(project, key)?.base === word,
  ];
  const [found] = namings.map((names) => parts.filter(names)).find(({ length }) => length === 1) ?? [];
  if (found) return found;
  const choices = listed(
    t,
    parts.map((part) => nameOfPart(project, part)),
  );
  throw new UserError(message('export.no-such-part', { option: by, word, choices }));
}

/** A feature can be given by its tag or its section. A flow needs one. */
function featureOf(
  project: Project,
  diagram: Diagram,
  { option, t }: CommandContext<string, FormatOption>,
): NamedFeature | undefined {
  const word = option('feature');
  if (word === undefined && diagram !== 'flow') return undefined;
  if (!showsFeature(diagram)) throw new UserError(message('export.feature-not-drawn', { diagram }));
  const found = word === undefined ? undefined : featureNamed(project, word);
  if (found) return found;
  const choices = listed(t, [...new Set(featuresOf(project).map(({ name }) => name))]);
  if (choices === '') throw new UserError(message('export.no-features'));
  throw new UserError(
    word === undefined
      ? message('export.needs-feature', { choices })
      : message('export.no-such-part', { option: 'feature', word, choices }),
  );
}

/** A map can be given by its id or its name. */
function scopeOf(project: Project, { option, t }: CommandContext<string, FormatOption>): DiagramScope | undefined {
  const by = SCOPE_KINDS.find((kind) => option(kind) !== undefined);
  if (!by) return undefined;
  const word = option(by) ?? '';
  const scopes = scopesOf(project).filter((scope) => scope.by === by);
  const found = scopes.find(({ key }) => key === word) ?? scopes.find(({ name }) => foldCase(name) === foldCase(word));
  if (found) return found;
  const choices = listed(
    t,
    scopes.map(({ name }) => name),
  );
  throw new UserError(message('export.no-such-part', { option: by, word, choices }));
}

/** A long flow is written whole unless one of its slides is asked for, with a note that it has several. */
function slideOf(
  project: Project,
  flow: NamedFeature | undefined,
  { option, note }: CommandContext<string, FormatOption>,
): number | undefined {
  const word = option('slide');
  const count = flow ? slidesOf(flowOf(project, flow)).length : 0;
  if (word === undefined) {
    if (count > 1) note(message('export.has-slides', { count }));
    return undefined;
  }
  if (!flow) throw new UserError(message('export.slide-needs-flow'));
  const slide = Number(word);
  if (Number.isInteger(slide) && slide >= 1 && slide <= Math.max(1, count)) return slide;
  throw new UserError(message('export.no-such-slide', { word, count: Math.max(1, count) }));
}

export const command = defineCommand({
  summary: 'export.cli',
  operands: ['FILE'],
  options: {
    format: { takes: CHOICES, required: true, help: 'export.cli.format' },
    table: { takes: TABLES, help: 'export.cli.table' },
    diagram: { takes: DIAGRAMS, help: 'export.cli.diagram' },
    class: { takes: 'NAME', help: 'export.cli.class' },
    owner: { takes: 'NAME', help: 'export.cli.owner' },
    feature: { takes: 'TAG', help: 'export.cli.feature' },
    map: { takes: 'NAME', help: 'export.cli.map' },
    folder: { takes: 'NAME', help: 'export.cli.folder' },
    slide: { takes: 'N', help: 'export.cli.slide' },
    code: { takes: 'DIR', help: 'export.cli.code' },
    module: { takes: 'NAME', help: 'code.option.module' },
    force: { help: 'code.option.replace' },
    output: { ...OUTPUT, takes: 'OUT', help: 'export.cli.output' },
  },
  async run(call) {
    const format = call.choice('format', CHOICES) ?? 'md';
    rejectStrayOptions(call, format);
    const isFolder = format === 'cpp' || subjectOf(format) === 'folder';
    const output = call.option('output') ?? '-';
    if (isFolder && output === '-') throw new UserError(message('export.needs-folder', { format }));
    const project = await loadProject(call.operand('FILE'), call);
    if (format === 'cpp') {
      await (await import('../code/export-skeleton')).exportSkeleton(project, output, call);
      return 'fine';
    }
    if (format === 'review') {
      const { writeReviewPage } = await import('../../formats/review/write-review-page');
      await call.write(writeReviewPage(project, partOf(project, call)?.key, call.t).contents);
      return 'fine';
    }
    const table = call.choice('table', TABLES) ?? 'contract';
    const diagram = call.choice('diagram', DIAGRAMS) ?? 'placement';
    const feature = EXPORTERS[format].subject === 'diagram' ? featureOf(project, diagram, call) : undefined;
    const part = feature ? undefined : partOf(project, call);
    const scope = scopeOf(project, call);
    const slide = slideOf(project, diagram === 'flow' ? feature : undefined, call);
    const code = call.option('code');
    const progress =
      code === undefined ? undefined : await (await import('../code/code-findings')).progressIn(project, code, call);
    const files = await exportFiles(project, format, { table, diagram, part, feature, scope, slide, progress }, call.t);
    if (isFolder) {
      await saveFolder(output, files);
      call.note(message('export.saved-files', { count: files.length, name: output }));
    } else for (const { contents } of files) await call.write(contents);
    return 'fine';
  },
});
