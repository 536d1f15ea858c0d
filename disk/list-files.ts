import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { type FileQuery, matchesQuery } from '../schemas/file-query';
import { diskRefusal } from './disk-refusal';

/** The matching files at any depth, as sorted paths from `folder` with `/` between the parts. Links are not followed. */
export async function listFiles(folder: string, query: FileQuery): Promise<string[]> {
  const found: string[] = [];
  const pending = [''];
  for (const under of pending) {
    const entries = await readdir(join(folder, under), { withFileTypes: true }).catch((error: unknown) => {
      throw diskRefusal(error, join(folder, under), 'read');
    });
    for (const entry of entries) {
      const path = `${under}${entry.name}`;
      if (entry.isDirectory() && !query.skipFolders.includes(entry.name)) pending.push(`${path}/`);
      else if (entry.isFile() && matchesQuery(path, query)) found.push(path);
    }
  }
  return found.sort();
}
