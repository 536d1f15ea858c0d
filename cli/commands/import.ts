import { stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { placeAsSuggested, sureCards } from '../../core/analysis/suggest';
import { applyEdits } from '../../core/edits/apply-edits';
import { LEFT_OUT_REASONS, type Outline } from '../../core/import/draft';
import { withHeaderRole } from '../../core/import/drafting/column-roles';
import { importEdits, projectNameOf } from '../../core/import/planning/import-edits';
import { type ImportEntry, type ImportPlan, tallyOf, withTicks } from '../../core/import/planning/import-plan';
import { planImport } from '../../core/import/planning/plan-import';
import { newProject } from '../../core/project/new-project';
import { readFile } from '../../disk/read-file';
import { saveFile } from '../../disk/save-file';
import { writeProject } from '../../formats/project/write-project';
import { readIncoming } from '../../formats/read/read-document';
import { type ContractEdits, contractEdits } from '../../formats/sheet/contract-edits';
import { describeContractEdits } from '../../formats/sheet/describe-contract-edits';
import { message, type Translator } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import { ENCODINGS } from '../../schemas/encoding';
import type { NamedBytes } from '../../schemas/files';
import { COLUMN_ROLES } from '../../schemas/outline';
import type { Project } from '../../schemas/project';
import { assertNotAnInput } from '../assert-not-an-input';
import { type CommandContext, defineCommand } from '../command';
import { loadProject } from '../load-project';

type ImportContext = Pick<
  CommandContext<string, 'into' | 'name' | 'columns' | 'delete-gone' | 'dry-run' | 'force'>,
  't' | 'note' | 'flag' | 'option'
>;

interface ImportState {
  readonly project: Project;
  readonly report: readonly string[];
}

export const command = defineCommand({
  summary: 'import.cli.summary',
  operands: ['DOC…'],
  options: {
    out: { short: 'o', takes: 'FILE', help: 'cli.option.output' },
    into: { takes: 'FILE', help: 'import.cli.into' },
    classes: { help: 'import.cli.classes' },
    place: { help: 'import.cli.place' },
    name: { takes: 'NAME', help: 'import.cli.name' },
    columns: { takes: 'ROLE=HEADER,…', help: 'import.cli.columns' },
    encoding: { takes: ENCODINGS, help: 'import.cli.encoding' },
    'delete-gone': { help: 'import.cli.delete-gone' },
    'dry-run': { help: 'import.cli.dry-run' },
    force: { help: 'import.cli.force' },
  },
  async run(call) {
    const { t, flag, option } = call;
    const paths = call.operands('DOC…');
    const into = option('into');
    const target = option('out') === '-' ? undefined : (option('out') ?? into);
    const isInPlace = into !== undefined && target !== undefined && resolve(into) === resolve(target);
    if (target !== undefined && !isInPlace) await checkTarget(target, paths, flag('force'));

    const encoding = call.choice('encoding', ENCODINGS);
    const files: NamedBytes[] = [];
    for (const path of paths) files.push({ name: basename(path), bytes: await readFile(path), encoding });
    const name = option('name') ?? projectNameOf(files[0]?.name ?? '');
    const before = into === undefined ? newProject(name) : await loadProject(into, call);
    const imported = await withFiles(before, files, call);
    const designed = flag('classes') ? await withClasses(before, imported, call) : imported;
    const { project, report } = flag('place') ? withSurePlaced(designed, call) : designed;

    const isUnchanged = isInPlace && project === before;
    const lines = isUnchanged ? [...report, t('import.cli.unchanged')] : report;
    if (target === undefined && !flag('dry-run')) {
      for (const line of lines) call.note(line);
      await call.write(writeProject(project));
      return 'fine';
    }
    if (target !== undefined && !isUnchanged && !flag('dry-run')) await saveFile(target, writeProject(project));
    await call.print(lines);
    return 'fine';
  },
});

/** An empty file, such as `mktemp` leaves, may be replaced. An input document may not, even with `--force`. */
async function checkTarget(path: string, documents: readonly string[], isForced: boolean): Promise<void> {
  const target = await stat(path).catch(() => undefined);
  if (!target?.isFile() || target.size === 0) return;
  await assertNotAnInput(path, documents);
  if (!isForced) throw new UserError(message('import.cli.exists', { path }));
}

async function withFiles(before: Project, files: readonly NamedBytes[], call: ImportContext): Promise<ImportState> {
  let step: ImportState = { project: before, report: [] };
  const outlines: Outline[] = [];
  for (const file of files) {
    const read = await readIncoming(file, call.option('into') === undefined ? undefined : step.project);
    const { name, encoding } = 'outline' in read ? read.outline : read.contract.sheet;
    const isGuess = !file.encoding && encoding !== undefined && !encoding.startsWith('utf-');
    if (isGuess) call.note(message('import.cli.detected-encoding', { name, encoding }));
    if ('outline' in read) outlines.push(read.outline);
    else step = withContract(step, read.contract, call);
  }
  return withDocuments(step, outlines, call);
}

function withContract(
  { project, report }: ImportState,
  read: ContractEdits,
  { t, flag, note }: ImportContext,
): ImportState {
  const result = flag('force') ? contractEdits(project, read.sheet, true) : read;
  if (result.doubted && !flag('force')) {
    const reason = t('contract.back.other-project', { name: read.sheet.name, project: project.name });
    if (result.doubted === 'sheet') throw new UserError(message('import.cli.other-project', { reason }));
    note(message('import.cli.doubted-cells'));
  }
  return { project: applyEdits(project, result.edits), report: [...report, ...describeContractEdits(result, t)] };
}

function withDocuments(
  { project, report: earlier }: ImportState,
  outlines: readonly Outline[],
  call: ImportContext,
): ImportState {
  const plans = planImport(project, withColumns(outlines, call.option('columns'))).map((plan) =>
    withTicks(plan, ({ kind }) => kind === 'gone', call.flag('delete-gone')),
  );
  const [first] = plans;
  if (first && plans.every(({ entries }) => entries.length === 0)) {
    const cause = first.notices.find(({ id }) => id === 'import.empty-column');
    if (!cause) for (const line of leftOutReport(first, call)) call.note(line);
    throw new UserError(cause ?? message('import.no-cards', { name: first.document.name }));
  }
  const { edits, notices } = importEdits(project, plans);
  for (const notice of [...plans.flatMap((plan) => plan.notices), ...notices]) call.note(notice);
  const report = [
    ...earlier,
    ...plans.flatMap((plan) => [...importReport(plan, call.t), ...leftOutReport(plan, call)]),
  ];
  if (tallyOf(plans).gone > 0) report.push(call.t('import.cli.gone-kept'));
  return { project: applyEdits(project, edits), report };
}

function withColumns(outlines: readonly Outline[], choices: string | undefined): readonly Outline[] {
  return (choices?.split(',') ?? []).reduce((chosen, given) => {
    const [word, header = ''] = given.split('=').map((each) => each.trim());
    const role = COLUMN_ROLES.find((each) => each === word);
    const changed = chosen.map(({ blocks }) => (role && header ? withHeaderRole(blocks, header, role) : undefined));
    if (!changed.some(Boolean)) throw new UserError(message('import.cli.bad-columns', { given }));
    return chosen.map((outline, index) => ({ ...outline, blocks: changed[index] ?? outline.blocks }));
  }, outlines);
}

/** Accepts the game and the classes that the documents describe. A project that already had cards keeps its game. */
async function withClasses(before: Project, imported: ImportState, { t, option }: ImportContext): Promise<ImportState> {
  const [{ gameEdits, proposeGame }, { classEdits, hasAcceptedProposals, proposeClasses }] = await Promise.all([
    import('../../core/propose/game'),
    import('../../core/propose/classes'),
  ]);
  let { project } = imported;
  const report = [...imported.report];
  if (before.requirements.size === 0) {
    const isNamed = option('name') !== undefined || option('into') !== undefined;
    const game = { ...proposeGame(project), ...(isNamed && { name: undefined, prefix: undefined }) };
    project = applyEdits(project, gameEdits(project, game));
    report.push(
      t('import.cli.game', { name: project.name, net: t(`net.${project.game.net}`), players: project.game.players }),
    );
  }
  const added = [...project.requirements.keys()].filter((id) => !before.requirements.has(id));
  // A class that was deleted stays deleted, but a project that was imported without its classes gets them all.
  const isLaterRun = before.requirements.size > 0 && hasAcceptedProposals(project);
  const classes = proposeClasses(project, isLaterRun ? new Set(added) : undefined);
  report.push(
    t('import.cli.added-classes', { count: classes.length }),
    ...classes.map(({ term, class: { name, base } }) => `  + ${name} (${base}): ${term}`),
  );
  return { project: applyEdits(project, classEdits(project, classes)), report };
}

function withSurePlaced({ project, report }: ImportState, { t }: ImportContext): ImportState {
  const cards = sureCards(project);
  return {
    project: applyEdits(project, placeAsSuggested(project, cards)),
    report: [...report, t('import.cli.placed', { count: cards.length })],
  };
}

/** Summarises the import of one document. For a new version of a document, it lists each card that changed. */
function importReport(plan: ImportPlan, t: Translator): string[] {
  const { name } = plan.document;
  const { added, setAside, reworded, kept, gone, deleted } = tallyOf([plan]);
  if (plan.replaces !== undefined || kept + reworded > 0) {
    const summary = t('import.cli.updated', { name, added, reworded, gone: gone + deleted, kept });
    return [summary, ...plan.entries.flatMap((entry) => lineOf(entry, t) ?? []).map((line) => `  ${line}`)];
  }
  return [t('import.cli.added', { name, count: added, setAside })];
}

const LISTED_FOR_A_REASON = 5;
const PAST_THE_EXCERPT = /^(.{100}).+/u;

/** Counts what made no card, by reason, and quotes the first few of each. A dry run quotes them all. */
function leftOutReport({ leftOut }: ImportPlan, { t, flag }: ImportContext): string[] {
  const groups = LEFT_OUT_REASONS.map((reason) => ({
    title: t(`import.reason.${reason}`),
    texts: leftOut.filter((each) => each.reason === reason).map(({ text }) => text.replace(/\s+/g, ' ')),
  })).filter(({ texts }) => texts.length > 0);
  if (groups.length === 0) return [];
  const lines = groups.flatMap(({ title, texts }) => {
    const listed = flag('dry-run') ? texts : texts.slice(0, LISTED_FOR_A_REASON);
    const count = texts.length - listed.length;
    return [
      ...listed.map((text) => t('import.cli.left-out-line', { title, text: text.replace(PAST_THE_EXCERPT, '$1…') })),
      ...(count > 0 ? [t('import.cli.more-left-out', { count })] : []),
    ];
  });
  const reasons = groups.map(({ title, texts }) => `${title} (${texts.length})`);
  return [t('import.cli.left-out', { reasons }), ...lines.map((line) => `    ${line}`)];
}

function lineOf(entry: ImportEntry, t: Translator): string | undefined {
  switch (entry.kind) {
    case 'kept':
      return undefined;
    case 'new':
      return `${entry.ticked ? `+ ${t('import.kind.new')}` : `? ${t('import.kind.declined')}`}: ${entry.draft.text}`;
    case 'reworded':
      return `~ ${entry.change.id} ${t(`import.kind.${entry.ticked ? 'reworded' : 'own-wording'}`)}: ${entry.card.text} → ${entry.draft.text}`;
    case 'gone':
      return `- ${entry.card.id} ${t(`import.kind.${entry.ticked ? 'deleted' : 'gone'}`)}: ${entry.card.text}`;
  }
}
