import { importEdits, projectNameOf } from '../../core/import/planning/import-edits';
import { type ImportPlan, tallyOf } from '../../core/import/planning/import-plan';
import { newProject } from '../../core/project/new-project';
import { isAnswersFile } from '../../formats/review/read-answers';
import { message } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import { startProject } from '../files/open-project';
import { offerImpliedState } from '../implied/offer-implied-state';
import { notify } from '../store/notices';
import { currentT } from '../store/preferences';
import { currentProject, edit, hasProject, useProjectStore } from '../store/project';
import { selectCards } from '../store/selection';
import { showPane } from '../store/view';
import { openLiveDialog } from '../ui/live-dialog';
import { openWalkthrough } from '../walkthrough/open-walkthrough';
import type { ImportFile } from './import-work';
import { planInWorker } from './plan-in-worker';

/** Reads documents, shows what they would add or change, and does it if the user agrees. Starts a project if none is open. */
export async function importDocuments(given: readonly ImportFile[]): Promise<void> {
  const answers = given.filter(isAnswersFile);
  if (answers.length > 0) await (await import('../review/bring-back-answers')).bringBackAnswers(answers);
  const files = given.filter((file) => !answers.includes(file));
  const [first] = files;
  if (!first) return;
  const { opening } = useProjectStore.getState();
  const project = hasProject()
    ? currentProject()
    : newProject(first.title ? currentT()('import.untitled') : projectNameOf(first.name));
  const [planned, { ImportPreview }] = await Promise.all([
    planInWorker({ project, files, outlines: [] }),
    import('./import-preview'),
  ]);
  if (!planned) return;
  // The system may open another project in this window at any time.
  const isSameProject = (): boolean => useProjectStore.getState().opening === opening;
  for (const error of planned.errors) notify(error, { tone: 'error' });
  for (const { file, sheet } of planned.contracts) {
    const { previewContractEdits } = await import('../export/preview-contract-edits');
    if (isSameProject()) await previewContractEdits(file, sheet);
  }
  if (planned.plans.length === 0 || !isSameProject()) return;
  const plans = await openLiveDialog<Project, readonly ImportPlan[]>(
    { find: (open) => (hasProject() ? open : project) },
    (now, close) => <ImportPreview project={now} plannedFor={project} planned={planned} onClose={close} />,
  );
  if (plans) await applyImport(project, plans);
}

/** Fewer cards are placed sooner on the board. */
const MIN_CARDS_TO_WALK_THROUGH = 25;

async function applyImport(project: Project, plans: readonly ImportPlan[]): Promise<void> {
  if (!hasProject() && !(await startProject(project))) return;
  const before = currentProject();
  const { edits, addedIds, notices } = importEdits(before, plans);
  if (!edit(edits)) return;
  for (const notice of notices) notify(notice, { tone: 'warning' });
  if (currentProject() === before) return notify(message('import.cli.unchanged'));
  notify(message('import.done', tallyOf(plans)));
  const { requirements } = currentProject();
  const next = addedIds.find((id) => !requirements.get(id)?.skip);
  if (next !== undefined) {
    showPane('cards');
    selectCards([next]);
  }
  if (addedIds.length < MIN_CARDS_TO_WALK_THROUGH) await offerImpliedState();
  else await openWalkthrough({ among: new Set(addedIds), asksAboutGame: before.requirements.size === 0 });
}

/** Must be called during the paste event, because the browser clears the data afterwards. */
export function importPasted(data: DataTransfer): Promise<void> {
  const [html, text] = [data.getData('text/html'), data.getData('text/plain')];
  // HTML from a code editor is only syntax colouring, so its plain text is used instead, which may be Markdown.
  const isRich = /<(?:p|li|tr|h\d)[\s>]/i.test(html);
  if (!isRich && !text.trim()) return Promise.resolve();
  const title = currentT()('import.pasted');
  const bytes = new TextEncoder().encode(isRich ? html : text);
  return importDocuments([{ name: isRich ? `${title}.html` : title, title, bytes, encoding: 'utf-8' }]);
}
