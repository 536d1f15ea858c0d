import type { Project } from '../../schemas/project';
import { newProject } from '../project/new-project';

/** Represents a version in which the file did not exist. It copies the name and game settings from `like`. */
export function emptyProject(like?: Project): Project {
  return { ...newProject(like?.name ?? '', like?.game), classes: [] };
}
