import { stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import type { Scan } from '../../core/scan/scan';
import { listFiles } from '../../disk/folder';
import { readRange } from '../../disk/read-file';
import { type ProjectFolder, scanProject } from '../../formats/read/scan-project';
import { message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import type { CommandContext } from '../command';

const PROGRESS_EVERY_MS = 2000;
/** A checkout without Git LFS skips every asset. */
const MOST_SKIPPED_NOTES = 40;

/** Scans a folder, and reports progress and skipped files on standard error. */
export async function scanFolder(path: string, { note, t }: Pick<CommandContext, 'note' | 't'>): Promise<Scan> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats?.isDirectory()) throw new UserError(message('code.not-a-folder', { path }));
  const folder: ProjectFolder = {
    name: basename(resolve(path)),
    list: (query) => listFiles(path, query),
    read: (file, range) => readRange(join(path, file), range),
  };
  let lastSaid = Date.now();
  const scan = await scanProject(folder, (done, total) => {
    if (Date.now() - lastSaid <= PROGRESS_EVERY_MS) return;
    note(message('code.progress', { done, total }));
    lastSaid = Date.now();
  });
  for (const { file, reason } of scan.skipped.slice(0, MOST_SKIPPED_NOTES))
    note(message('code.skipped', { file, reason: t(reason) }));
  const count = scan.skipped.length - MOST_SKIPPED_NOTES;
  if (count > 0) note(message('code.skipped.more', { count }));
  if (scan.files + scan.skipped.length === 0) note(message('code.no-source', { path }));
  return scan;
}
