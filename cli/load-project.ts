import { readFile } from '../disk/read-file';
import { type LoadedProject, readProject } from '../formats/project/read-project';
import type { Project } from '../schemas/project';
import type { CommandContext } from './command';

/** Loads a project, and reports any repairs on standard error. */
export async function loadProject(path: string, call: Pick<CommandContext, 'note'>): Promise<Project> {
  return projectIn(await readFile(path), path, call).project;
}

/** As `loadProject`, for a command that has the bytes already or needs positions in the file. */
export function projectIn(bytes: Uint8Array, name: string, { note }: Pick<CommandContext, 'note'>): LoadedProject {
  const loaded = readProject(bytes, name);
  for (const notice of loaded.notices) note(notice);
  return loaded;
}
