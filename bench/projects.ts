import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeProject } from '../formats/project/write-project';
import type { Project } from '../schemas/project';

export function saveIn(folder: string, name: string, project: Project): string {
  const path = join(folder, `${name}.septet.json`);
  writeFileSync(path, writeProject(project));
  return path;
}
