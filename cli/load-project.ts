import { readFile } from '../disk/read-file';
import { readProject } from '../formats/project/read-project';
import type { Project } from '../schemas/project';
import type { Call } from './command';

/** Loads a project, and reports any repairs on standard error. */
export async function loadProject(path: string, call: Pick<Call, 'note'>): Promise<Project> {
  return projectIn(await readFile(path), path, call);
}

/** Like `loadProject`, for a command that also needs the bytes, since a pipe can be read only once. */
export function projectIn(bytes: Uint8Array, name: string, { note }: Pick<Call, 'note'>): Project {
  const { project, notices } = readProject(bytes, name);
  for (const notice of notices) note(notice);
  return project;
}
