import { readProject } from '../../formats/project/read-project';
import { isAnswersFile } from '../../formats/review/read-answers';
import type { Project } from '../../schemas/project';
import type { StoredProject } from '../host/host-interface';
import { notify } from '../store/notices';
import { checkDisk, inFileQueue, setOpenFile } from './open-file';
import { confirmClose } from './save-project';

/** Returns whether the project opened. It is read first, so that a bad file fails before the prompt to save. */
export async function openProject(file: StoredProject | undefined): Promise<boolean> {
  if (!file) return false;
  const bytes = await file.read();
  const named = { name: file.name, bytes };
  if (isAnswersFile(named)) {
    await (await import('../review/bring-back-answers')).bringBackAnswers([named]);
    return false;
  }
  const { project, notices } = readProject(bytes, file.name);
  if (!(await confirmClose())) return false;
  await setOpenFile({ file, saved: project, bytes });
  for (const notice of notices) notify(notice, { tone: 'warning' });
  // The user may have just saved this same file at the prompt.
  await inFileQueue(checkDisk);
  return true;
}

/** Prompts to save, then shows `project` without a file, or else the welcome screen. Returns false if cancelled. */
export async function startProject(project: Project | undefined): Promise<boolean> {
  if (!(await confirmClose())) return false;
  await setOpenFile({ saved: project });
  return true;
}
