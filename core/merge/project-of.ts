import { Refusal } from '../../messages/refusal';
import { message } from '../../messages/translator';
import { parseProjectFile } from '../../schemas/parse-project-file';
import { type Repaired, repairProject } from '../project/repair-project';

/** A project from a file's value that was put together field by field, out of reach of the types. */
export function projectOf(file: unknown): Repaired {
  const { data, error } = parseProjectFile(file);
  if (data) return repairProject(data);
  throw new Refusal(message('merge.invalid', { path: error.issues[0]?.path.join('.') ?? '' }));
}
