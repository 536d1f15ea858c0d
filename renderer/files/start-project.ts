import type { Project } from '../../schemas/project';
import { mayLeave } from './may-leave';
import { adopt } from './open-file';

/** Asks about unsaved work, then shows this project untitled, or with none the welcome screen. False if cancelled. */
export async function startProject(project: Project | undefined): Promise<boolean> {
  if (!(await mayLeave())) return false;
  await adopt({ saved: project });
  return true;
}
