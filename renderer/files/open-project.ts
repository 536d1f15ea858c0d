import { readProject } from '../../formats/project/read-project';
import type { StoredProject } from '../host/host-interface';
import { notify } from '../store/notices';
import { checkDisk, inTurn } from './follow-disk';
import { mayLeave } from './may-leave';
import { adopt } from './open-file';

/** Returns whether the project opened. It is read first, so that a bad file fails before the prompt to save. */
export async function openProject(file: StoredProject | undefined): Promise<boolean> {
  if (!file) return false;
  const bytes = await file.read();
  const { project, notices } = readProject(bytes, file.name);
  if (!(await mayLeave())) return false;
  await adopt({ file, saved: project, bytes });
  for (const notice of notices) notify(notice, { tone: 'warning' });
  // The user may have just saved this same file at the prompt.
  await inTurn(checkDisk);
  return true;
}
