import { stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import type { Scan } from '../../core/scan/scan';
import { listFiles } from '../../disk/folder';
import { readFile } from '../../disk/read-file';
import { scanFiles } from '../../formats/read/cpp/scan-files';
import {
  type FoundFile,
  MAX_SOURCE_BYTES,
  readFoundFile,
  SOURCE_QUERY,
  skippedFiles,
} from '../../formats/read/cpp/source-files';
import { message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import type { CommandContext } from '../command';

const PROGRESS_EVERY_MS = 2000;

/** Scans a folder, and reports progress and skipped files on standard error. */
export async function scanFolder(folder: string, { note, t }: Pick<CommandContext, 'note' | 't'>): Promise<Scan> {
  const stats = await stat(folder).catch(() => undefined);
  if (!stats?.isDirectory()) throw new UserError(message('code.not-a-folder', { path: folder }));
  const listing = await listFiles(folder, SOURCE_QUERY);

  async function* files(): AsyncGenerator<FoundFile> {
    yield* skippedFiles(listing);
    let lastSaid = Date.now();
    for (const [done, file] of listing.files.entries()) {
      if (Date.now() - lastSaid > PROGRESS_EVERY_MS) {
        note(message('code.progress', { done, total: listing.files.length }));
        lastSaid = Date.now();
      }
      yield await readFoundFile(file, () => readFile(join(folder, file), MAX_SOURCE_BYTES));
    }
  }

  const scan = await scanFiles(basename(resolve(folder)), files());
  for (const { file, reason } of scan.skipped) note(message('code.skipped', { file, reason: t(reason) }));
  if (scan.files === 0) note(message('code.no-source', { path: folder }));
  return scan;
}
