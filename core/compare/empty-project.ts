import type { Project } from '../../schemas/project';
import { newProject } from '../project/new-project';

/** Stands for a version in which the file did not exist. It takes its name and game from one in which it does. */
export function emptyProject(like?: Project): Project {
  return { ...newProject(like?.name ?? '', like?.game), classes: [] };
}
