import { stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import type { Scan } from '../../core/code/scan';
import { listFiles } from '../../disk/list-files';
import { readFile } from '../../disk/read-file';
import { scanFiles } from '../../formats/read/cpp/scan-files';
import {
  type FoundFile,
  foundFile,
  MAX_SOURCE_BYTES,
  passedFiles,
  SOURCE_QUERY,
} from '../../formats/read/cpp/source-files';
import { Refusal } from '../../messages/refusal';
import { message } from '../../messages/translator';
import type { Call } from '../command';

const PROGRESS_EVERY_MS = 2000;

/** Scans a folder, and reports progress and skipped files on standard error. */
export async function scanFolder(folder: string, { note, t }: Pick<Call, 'note' | 't'>): Promise<Scan> {
  const stats = await stat(folder).catch(() => undefined);
  if (!stats?.isDirectory()) throw new Refusal(message('code.not-a-folder', { path: folder }));
  const listing = await listFiles(folder, SOURCE_QUERY);

  async function* files(): AsyncGenerator<FoundFile> {
    yield* passedFiles(listing);
    let lastSaid = Date.now();
    for (const [done, file] of listing.files.entries()) {
      if (Date.now() - lastSaid > PROGRESS_EVERY_MS) {
        note(message('code.progress', { done, total: listing.files.length }));
        lastSaid = Date.now();
      }
      yield await foundFile(file, () => readFile(join(folder, file), MAX_SOURCE_BYTES));
    }
  }

  const scan = await scanFiles(basename(resolve(folder)), files());
  for (const { file, reason } of scan.skipped) note(message('code.skipped', { file, reason: t(reason) }));
  if (scan.files === 0) note(message('code.no-source', { path: folder }));
  return scan;
}
