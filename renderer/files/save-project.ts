import { writeProject } from '../../formats/project/write-project';
import { Refusal } from '../../messages/refusal';
import { message } from '../../messages/translator';
import { PROJECT_EXTENSION } from '../../schemas/project';
import { runCommand } from '../commands/run-command';
import { host } from '../host/host';
import type { StoredProject } from '../host/host-interface';
import { notify } from '../store/notices';
import { currentProject } from '../store/project';
import { ask } from './ask';
import { checkDisk, inTurn } from './follow-disk';
import { shownName, useFileStore } from './open-file';

/** Returns whether the project was saved. On failure it shows the error and offers Save As. */
async function writeTo(file: StoredProject): Promise<boolean> {
  const project = currentProject();
  const text = writeProject(project);
  try {
    await file.write(text);
    await host.projects.hold(file);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const action = { label: message('files.save-as'), perform: () => runCommand('file.save-as') };
    notify(error.reason, { tone: 'error', action });
    return false;
  }
  useFileStore.setState({ file, saved: project, bytes: new TextEncoder().encode(text) }, true);
  return true;
}

async function writeElsewhere(): Promise<boolean> {
  const file = await host.projects.pickDestination(
    shownName() + (useFileStore.getState().file ? '' : PROJECT_EXTENSION),
  );
  return file !== undefined && writeTo(file);
}

async function writeOverChange(file: StoredProject, canMerge: boolean): Promise<boolean> {
  const answer = await ask(message('files.changed', { name: file.name }), message('files.changed.saving'), [
    { answer: 'replace', label: 'files.replace', look: 'danger' },
    { answer: 'elsewhere', label: 'files.save-as' },
    ...(canMerge ? [{ answer: 'merge', label: 'files.merge', look: 'primary' } as const] : []),
  ]);
  if (answer === 'replace') return writeTo(file);
  if (answer === 'elsewhere') return writeElsewhere();
  if (answer === 'merge') runCommand('file.merge');
  return false;
}

/** Returns whether the project was saved. It asks before overwriting an outside change to the file. */
export function saveProject(): Promise<boolean> {
  return inTurn(async () => {
    if (!useFileStore.getState().file) return writeElsewhere();
    await checkDisk();
    const { file, onDisk } = useFileStore.getState();
    if (!file) return false;
    if (!onDisk || onDisk.is === 'missing') return writeTo(file);
    return writeOverChange(file, onDisk.is === 'changed');
  });
}

export const saveProjectAs = (): Promise<boolean> => inTurn(writeElsewhere);
