import { Refusal } from '../../messages/refusal';
import { message } from '../../messages/translator';
import { parseProjectFile } from '../../schemas/parse-project-file';
import { type Repaired, repairProject } from '../project/repair-project';

/** Validates and repairs a project that was assembled from untyped JSON. */
export function projectOf(file: unknown): Repaired {
  const { data, error } = parseProjectFile(file);
  if (data) return repairProject(data);
  throw new Refusal(message('merge.invalid', { path: error.issues[0]?.path.join('.') ?? '' }));
}
