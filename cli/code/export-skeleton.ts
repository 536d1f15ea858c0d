import { isUnplaced } from '../../core/project/classes';
import { existingIn, saveFolder } from '../../disk/folder';
import { skeletonOf } from '../../formats/write/cpp/skeleton-of';
import { message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import type { Project } from '../../schemas/project';
import type { CommandContext } from '../command';

/** Writes the skeleton into a folder. Without `--force`, it writes nothing if any of the files exists. */
export async function exportSkeleton(
  project: Project,
  folder: string,
  call: CommandContext<string, 'force' | 'module'>,
): Promise<void> {
  const files = skeletonOf(project, call.t, call.option('module'));
  const existing = call.flag('force') ? [] : existingIn(folder, files);
  if (existing.length > 0) throw new UserError(message('code.would-replace', { folder, files: existing }));
  await saveFolder(folder, files);
  const unplaced = [...project.requirements.values()].filter((card) => isUnplaced(project, card)).length;
  call.note(message('code.skeleton-saved', { files: files.length, folder, unplaced }));
}
