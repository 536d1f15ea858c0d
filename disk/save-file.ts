import { access, constants, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { Refusal } from '../messages/refusal';
import { message } from '../messages/translator';
import { diskRefusal } from './disk-refusal';

const DRAFT_NAME = /^\.septet-\d+-\d+\.tmp$/;
/** Longer than any save takes, so a draft this old has no writer even on a shared drive. */
const ABANDONED_AFTER_MS = 60_000;
/** On Windows a virus scanner may hold a new file for a moment. */
const RETRY_FOR_MS = process.platform === 'win32' ? 3000 : 0;
let drafts = 0;

/**
 * Replaces a file in one step: whatever happens, it holds either all of the old contents or all of the new.
 * Refuses a read-only file and a missing folder.
 */
export async function saveFile(path: string, contents: string | Uint8Array): Promise<void> {
  try {
    const existing = await stat(path).catch(() => undefined);
    // A device or a pipe is written to, never replaced. A folder fails here.
    if (existing && !existing.isFile()) return await writeFile(path, contents);
    // A rename would replace a read-only file, which is how Perforce marks one that is not checked out.
    if (existing && (existing.mode & 0o222) === 0) throw new Refusal(message('disk.read-only', { path }));
    await access(existing ? path : dirname(path), constants.W_OK);
    const atomically = await import('atomically');
    // Given anything but a stream, `atomically` takes a short write on a full disk for a whole one.
    await atomically.writeFile(path, Readable.from([contents]), {
      timeout: RETRY_FOR_MS,
      tmpCreate: (target) => join(dirname(target), `.septet-${process.pid}-${drafts++}.tmp`),
    });
  } catch (error) {
    throw diskRefusal(error, path, 'save');
  }
  await removeAbandonedDrafts(dirname(path)).catch(() => undefined);
}

/** A process that is killed in the middle of a save leaves its draft behind. */
async function removeAbandonedDrafts(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    if (!DRAFT_NAME.test(name)) continue;
    const draft = join(folder, name);
    if (Date.now() - (await stat(draft)).mtimeMs > ABANDONED_AFTER_MS) await rm(draft);
  }
}
