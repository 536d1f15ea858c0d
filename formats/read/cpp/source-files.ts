import type { SkippedFile } from '../../../core/code/scan';
import { Refusal } from '../../../messages/refusal';
import { message } from '../../../messages/translator';
import type { FileQuery, Listing } from '../../../schemas/file-query';

/** Larger files are tables and amalgamated libraries, never gameplay classes. */
export const MAX_SOURCE_BYTES = 4 * 2 ** 20;

/** The C++ of a project and its plugins, without what the build makes or the editor keeps. */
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

/** A file as it was found: its bytes, or why they could not be had. */
export type FoundFile = { readonly file: string; readonly bytes: Uint8Array } | SkippedFile;

/** What a listing passed over, as files to skip. */
export function passedFiles({ passed }: Listing): SkippedFile[] {
  return passed.map(({ path, why }) => ({ file: path, reason: message(`code.skipped.${why}`) }));
}

/** Reads one file, and keeps a failure to read it as a reason to skip it. */
export async function foundFile(file: string, read: (file: string) => Promise<Uint8Array>): Promise<FoundFile> {
  try {
    return { file, bytes: await read(file) };
  } catch (error) {
    if (error instanceof Refusal) return { file, reason: error.reason };
    throw error;
  }
}
