import { message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import { type ByteRange, type FileQuery, type Listing, matchesQuery } from '../../schemas/files';
import type { Folder } from './host-interface';

async function readRange(file: Promise<File> | undefined, path: string, range: ByteRange): Promise<Uint8Array> {
  if (!file) throw new UserError(message('disk.missing', { path }));
  try {
    return new Uint8Array(await (await file).slice(range.offset, range.offset + range.length).arrayBuffer());
  } catch {
    throw new UserError(message('code.skipped.changed'));
  }
}

/** The folder whose files a folder picker gave. */
export function folderOfFiles(chosen: readonly File[]): Folder | undefined {
  const name = chosen[0]?.webkitRelativePath.split('/')[0];
  if (name === undefined) return undefined;
  const files = new Map(chosen.map((file) => [file.webkitRelativePath.slice(name.length + 1), file]));
  return {
    name,
    isSnapshot: true,
    list: async (query) => ({
      files: [...files.keys()].filter((path) => matchesQuery(path, query)).sort(),
      passed: [],
    }),
    read(path, range) {
      const file = files.get(path);
      return readRange(file && Promise.resolve(file), path, range);
    },
  };
}

const isDirectory = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;
const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile;

/** A reader gives a directory's entries a hundred at a time. */
async function entriesOf(directory: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = directory.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (more.length === 0) return entries;
    entries.push(...more);
  }
}

/** A dropped folder is listed afresh for each scan, so unlike a picked one it follows the disk. */
export function folderOfEntry(root: FileSystemEntry | null): Folder | undefined {
  if (!root || !isDirectory(root)) return undefined;
  const files = new Map<string, FileSystemFileEntry>();
  const list = async (query: FileQuery): Promise<Listing> => {
    files.clear();
    const passed: Listing['passed'][number][] = [];
    const pending = new Map([['', root]]);
    for (const [under, directory] of pending) {
      const entries = await entriesOf(directory).catch(() => {
        passed.push({ path: under, why: 'unreadable' });
        return [];
      });
      for (const entry of entries) {
        const path = `${under}${entry.name}`;
        if (isDirectory(entry) && !query.skipFolders.includes(entry.name)) pending.set(`${path}/`, entry);
        else if (isFile(entry) && matchesQuery(path, query)) files.set(path, entry);
      }
    }
    return { files: [...files.keys()].sort(), passed };
  };
  return {
    name: root.name,
    list,
    read(path, range) {
      const entry = files.get(path);
      return readRange(entry && new Promise((resolve, reject) => entry.file(resolve, reject)), path, range);
    },
  };
}
