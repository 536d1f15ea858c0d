import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { type FileQuery, type Listing, matchesQuery } from '../schemas/file-query';
import { diskRefusal } from './disk-refusal';

/**
 * Lists the matching files at any depth, sorted. Symlinks are not followed, since they may loop or leave the folder.
 */
export async function listFiles(folder: string, query: FileQuery): Promise<Listing> {
  const files: string[] = [];
  const passed: Listing['passed'][number][] = [];
  const pending = [''];
  for (const under of pending) {
    const entries = await readdir(join(folder, under), { withFileTypes: true }).catch((error: unknown) => {
      if (under === '') throw diskRefusal(error, folder, 'read');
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
