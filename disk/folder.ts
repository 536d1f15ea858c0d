import { existsSync } from 'node:fs';
import { mkdir, readdir } from 'node:fs/promises';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { message } from '../messages/translator';
import { UserError } from '../messages/user-error';
import { type FileQuery, type Listing, matchesQuery, type OutputFile } from '../schemas/files';
import { diskError } from './disk-error';
import { saveFile } from './save-file';

/** Resolves `name` under `folder`, and throws if the result is outside the folder. */
export function pathInside(folder: string, name: string): string {
  const path = resolve(folder, name);
  const relativePath = relative(folder, path);
  if (relativePath.split(sep)[0] === '..' || isAbsolute(relativePath))
    throw new UserError(message('disk.outside', { path: name }));
  return path;
}

/**
 * Lists the matching files at any depth, sorted. Symlinks are not followed, since they may loop or leave the folder.
 */
export async function listFiles(folder: string, query: FileQuery): Promise<Listing> {
  const files: string[] = [];
  const passed: Listing['passed'][number][] = [];
  const pending = [''];
  for (const under of pending) {
    const entries = await readdir(join(folder, under), { withFileTypes: true }).catch((error: unknown) => {
      if (under === '') throw diskError(error, folder, 'read');
      passed.push({ path: under, why: 'unreadable' });
      return [];
    });
    for (const entry of entries) {
      const path = `${under}${entry.name}`;
      if (query.skipFolders.includes(entry.name)) continue;
      const matches = matchesQuery(path, query);
      if (entry.isDirectory()) pending.push(`${path}/`);
      else if (entry.isFile() && matches) files.push(path);
      else if (entry.isSymbolicLink() && (matches || !entry.name.includes('.'))) passed.push({ path, why: 'link' });
    }
  }
  return { files: files.sort(), passed };
}

/** The names among `files` that saving them in `folder` would replace. */
export function existingIn(folder: string, files: readonly OutputFile[]): string[] {
  return files.map(({ name }) => name).filter((name) => existsSync(join(folder, name)));
}

/** Saves each file under `folder`, creating subfolders. It overwrites, so check `existingIn` first. */
export async function saveFolder(folder: string, files: readonly OutputFile[]): Promise<void> {
  const targets = files.map(({ name, contents }) => ({ path: pathInside(folder, name), contents }));
  for (const { path, contents } of targets) {
    await mkdir(dirname(path), { recursive: true }).catch((error: unknown) => {
      throw diskError(error, path, 'save');
    });
    await saveFile(path, contents);
  }
}
