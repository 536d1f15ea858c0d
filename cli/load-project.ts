import { readFile } from '../disk/read-file';
import { readProject } from '../formats/project/read-project';
import type { Project } from '../schemas/project';
import type { Call } from './command';

/** The project at a path. What had to be repaired in it is said on standard error. */
export async function loadProject(path: string, { note }: Pick<Call, 'note'>): Promise<Project> {
  const { project, notices } = readProject(await readFile(path), path);
  for (const notice of notices) note(notice);
  return project;
}
