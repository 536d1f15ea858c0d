import { writeProject } from '../../formats/project/write-project';
import { message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import { PROJECT_EXTENSION } from '../../schemas/project';
import { runCommand } from '../commands/run-command';
import { host } from '../host/host';
import type { StoredProject } from '../host/host-interface';
import { notify, withdrawingFailures } from '../store/notices';
import { currentProject } from '../store/project';
import { ask } from '../ui/ask';
import { commitDraft } from '../ui/use-draft';
import { updateJournalBeforeSave } from './keep-journal';
import { checkDisk, displayName, inFileQueue, isDirty, useFileStore } from './open-file';

const writeAndHold = withdrawingFailures(async (file: StoredProject, text: string) => {
  await file.write(text);
  await host.projects.hold(file);
  return file;
});

/** Returns whether the project was saved. On failure it shows the error and offers Save As. */
async function writeTo(file: StoredProject): Promise<boolean> {
  await updateJournalBeforeSave();
  const project = currentProject();
  const text = writeProject(project);
  try {
    await writeAndHold(file, text);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const action = { label: message('files.save-as'), perform: () => runCommand('file.save-as') };
    notify(error.reason, { tone: 'error', action });
    return false;
  }
  useFileStore.setState({ file, saved: project, bytes: new TextEncoder().encode(text) }, true);
  return true;
}

async function writeToNewFile(): Promise<boolean> {
  const file = await host.projects.pickDestination(
    displayName() + (useFileStore.getState().file ? '' : PROJECT_EXTENSION),
  );
  return file !== undefined && writeTo(file);
}

async function confirmOverwrite(file: StoredProject, canMerge: boolean): Promise<boolean> {
  const answer = await ask(message('files.changed', { name: file.name }), message('files.changed.saving'), [
    { answer: 'replace', label: 'files.replace', look: 'danger' },
    { answer: 'elsewhere', label: 'files.save-as' },
    ...(canMerge ? [{ answer: 'merge', label: 'files.merge', look: 'primary' } as const] : []),
  ]);
  if (answer === 'replace') return writeTo(file);
  if (answer === 'elsewhere') return writeToNewFile();
  if (answer === 'merge') runCommand('file.merge');
  return false;
}

/** Returns whether the project was saved. It asks before overwriting an outside change to the file. */
export function saveProject(): Promise<boolean> {
  return inFileQueue(async () => {
    if (!useFileStore.getState().file) return writeToNewFile();
    await checkDisk();
    const { file, onDisk } = useFileStore.getState();
    if (!file) return false;
    if (!onDisk || onDisk.is === 'missing') return writeTo(file);
    return confirmOverwrite(file, onDisk.is === 'changed');
  });
}

export const saveProjectAs = (): Promise<boolean> => inFileQueue(writeToNewFile);

async function askToSave(): Promise<boolean> {
  commitDraft();
  // Wait for any save that is in progress.
  if (!(await inFileQueue(async () => isDirty()))) return true;
  const answer = await ask(message('files.unsaved', { name: displayName() }), message('files.unsaved.hint'), [
    { answer: 'discard', label: 'files.dont-save', look: 'danger' },
    { answer: 'save', label: 'files.save', look: 'primary' },
  ]);
  return answer === 'discard' || (answer === 'save' && (await saveProject()));
}

let pendingConfirmation: Promise<boolean> | undefined;

/** Returns whether the project can be closed: it has no unsaved work, or the user saved or discarded it. */
export function confirmClose(): Promise<boolean> {
  pendingConfirmation ??= askToSave().finally(() => {
    pendingConfirmation = undefined;
  });
  return pendingConfirmation;
}
