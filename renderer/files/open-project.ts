import { readProject } from '../../formats/project/read-project';
import type { StoredProject } from '../host/host-interface';
import { notify } from '../store/notices';
import { checkDisk, inTurn } from './follow-disk';
import { mayLeave } from './may-leave';
import { adopt } from './open-file';

/** Whether it opened. The file is read first, so that one that cannot be opened costs the user no question. */
export async function openProject(file: StoredProject | undefined): Promise<boolean> {
  if (!file) return false;
  const bytes = await file.read();
  const { project, notices } = readProject(bytes, file.name);
  if (!(await mayLeave())) return false;
  await adopt({ file, saved: project, bytes });
  for (const notice of notices) notify(notice, { tone: 'warning' });
  // The answer to the question may have been to save this very file.
  await inTurn(checkDisk);
  return true;
}
