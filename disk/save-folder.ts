import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { OutputFile } from '../schemas/named-bytes';
import { diskRefusal } from './disk-refusal';
import { pathInside } from './path-inside';
import { saveFile } from './save-file';

/** The names among `files` that saving them in `folder` would replace. */
export function existingIn(folder: string, files: readonly OutputFile[]): string[] {
  return files.map(({ name }) => name).filter((name) => existsSync(join(folder, name)));
}

/** Saves each file under `folder`, creating subfolders. It overwrites, so check `existingIn` first. */
export async function saveFolder(folder: string, files: readonly OutputFile[]): Promise<void> {
  const targets = files.map(({ name, contents }) => ({ path: pathInside(folder, name), contents }));
  for (const { path, contents } of targets) {
    await mkdir(dirname(path), { recursive: true }).catch((error: unknown) => {
      throw diskRefusal(error, path, 'save');
    });
    await saveFile(path, contents);
  }
}
