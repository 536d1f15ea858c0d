import { access, constants, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { message } from '../messages/translator';
import { UserError } from '../messages/user-error';
import { diskError } from './disk-error';

const TEMP_NAME = /^\.septet-\d+-\d+\.tmp$/;
/** No save takes this long, even on a shared drive, so an older temporary file is safe to delete. */
const ABANDONED_AFTER_MS = 60_000;
/** On Windows a virus scanner may hold a new file for a moment. */
const RETRY_FOR_MS = process.platform === 'win32' ? 3000 : 0;
let tempCount = 0;

/**
 * Replaces a file atomically: whatever happens, it holds either all of the old contents or all of the new.
 * Throws a `UserError` if the file is read-only or its folder is missing.
 */
export async function saveFile(path: string, contents: string | Uint8Array): Promise<void> {
  try {
    const existing = await stat(path).catch(() => undefined);
    // A device or a pipe is written to, never replaced. A folder fails here.
    if (existing && !existing.isFile()) return await writeFile(path, contents);
    // A rename would replace a read-only file, which is how Perforce marks one that is not checked out.
    if (existing && (existing.mode & 0o222) === 0) throw new UserError(message('disk.read-only', { path }));
    await access(existing ? path : dirname(path), constants.W_OK);
    const atomically = await import('atomically');
    // Unless it is given a stream, `atomically` mistakes a partial write on a full disk for a complete one.
    await atomically.writeFile(path, Readable.from([contents]), {
      timeout: RETRY_FOR_MS,
      tmpCreate: (target) => join(dirname(target), `.septet-${process.pid}-${tempCount++}.tmp`),
    });
  } catch (error) {
    throw diskError(error, path, 'save');
  }
  await removeAbandonedTempFiles(dirname(path)).catch(() => undefined);
}

/** A process that is killed in the middle of a save leaves its temporary file behind. */
async function removeAbandonedTempFiles(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    if (!TEMP_NAME.test(name)) continue;
    const temp = join(folder, name);
    if (Date.now() - (await stat(temp)).mtimeMs > ABANDONED_AFTER_MS) await rm(temp);
  }
}
