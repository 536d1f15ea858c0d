import type { SkippedFile } from '../../../core/scan/scan';
import { message } from '../../../messages/translator';
import { UserError } from '../../../messages/user-error';
import type { FileQuery, Listing } from '../../../schemas/files';

/** Larger files are tables and amalgamated libraries, never gameplay classes. */
export const MAX_SOURCE_BYTES = 4 * 2 ** 20;

/** Selects the C++ of a project and its plugins, and skips build output and editor folders. */
export const SOURCE_QUERY: FileQuery = {
  extensions: ['h', 'hpp', 'cpp', 'cc', 'inl', 'uproject'],
  skipFolders: [
    'Intermediate',
    'Binaries',
    'Saved',
    'DerivedDataCache',
    'node_modules',
    '.git',
    '.svn',
    '.vs',
    '.idea',
  ],
};

/** A file's bytes, or the reason why it could not be read. */
export type FoundFile = { readonly file: string; readonly bytes: Uint8Array } | SkippedFile;

/** Converts the entries that a folder listing left out into skipped files. */
export function skippedFiles({ passed }: Listing): SkippedFile[] {
  return passed.map(({ path, why }) => ({ file: path, reason: message(`code.skipped.${why}`) }));
}

/** Reads one file. If it cannot be read, the error becomes the reason for skipping it. */
export async function readFoundFile(file: string, read: (file: string) => Promise<Uint8Array>): Promise<FoundFile> {
  try {
    return { file, bytes: await read(file) };
  } catch (error) {
    if (error instanceof UserError) return { file, reason: error.reason };
    throw error;
  }
}
