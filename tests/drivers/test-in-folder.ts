import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base } from 'vitest';

/** Vitest's `test`, with an empty `folder` that is removed afterwards. */
export const test = base.extend<{ folder: string }>({
  async folder({ task }, use) {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), `septet-${task.id}-`)));
    await use(folder);
    rmSync(folder, { recursive: true, force: true });
  },
});
