import { mkdir, realpath, rmdir, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';

/** A lock is held only to compare and save, so an older one was left by a process that was killed. */
const ABANDONED_AFTER_MS = 10_000;
const RETRY_MS = 20;

/** Runs a task while no other process runs one for the same file. The lock is a folder, which only one of them can make. */
export async function withLock<Result>(path: string, task: () => Promise<Result>): Promise<Result> {
  const file = await realpath(path).catch(() => path);
  const lock = join(dirname(file), `.${basename(file)}.lock`);
  // Where no lock can be made nothing can be saved either, and the save gives the better reason.
  if (!(await acquire(lock))) return task();
  try {
    return await task();
  } finally {
    await rmdir(lock).catch(() => undefined);
  }
}

async function acquire(lock: string): Promise<boolean> {
  for (;;) {
    try {
      const stats = await stat(lock).catch(() => undefined);
      // A shared drive's clock may be ahead of this one.
      if (stats && Math.abs(Date.now() - stats.mtimeMs) > ABANDONED_AFTER_MS) await rmdir(lock);
      await mkdir(lock);
      return true;
    } catch (error) {
      if (!(error instanceof Error && 'code' in error && error.code === 'EEXIST')) return false;
      await setTimeout(RETRY_MS);
    }
  }
}
