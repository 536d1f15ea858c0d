import type { Project } from '../../schemas/project';
import { mayLeave } from './may-leave';
import { adopt } from './open-file';

/** Prompts to save, then shows `project` without a file, or else the welcome screen. Returns false if cancelled. */
export async function startProject(project: Project | undefined): Promise<boolean> {
  if (!(await mayLeave())) return false;
  await adopt({ saved: project });
  return true;
}
