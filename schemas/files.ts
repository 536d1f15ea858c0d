import { z } from 'zod';
import type { Encoding } from './encoding';

/** The largest file that Septet reads. */
export const MAX_FILE_BYTES = 256 * 2 ** 20;

/** A file that the user chose or dropped. */
export interface NamedBytes {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** The encoding of its text, when that is known or the user chose it. */
  readonly encoding?: Encoding;
}

/** A file to save. In a folder of files, the name may be a path with `/` between its parts. */
export const outputFileSchema = z.object({
  name: z.string().min(1),
  contents: z.union([z.string(), z.custom<Uint8Array>((value) => value instanceof Uint8Array)]),
});
export type OutputFile = z.infer<typeof outputFileSchema>;

/** Extensions are written without the dot: `md`, `h`. */
const extensionsSchema = z.array(z.string().regex(/^\w+$/)).readonly();

/** What a dialog offers to open. */
export const fileChoiceSchema = z.object({
  label: z.string(),
  extensions: extensionsSchema,
  multiple: z.boolean().optional(),
});
export type FileChoice = z.infer<typeof fileChoiceSchema>;

/** Which files to list under a folder. */
export const fileQuerySchema = z.object({ extensions: extensionsSchema, skipFolders: z.array(z.string()).readonly() });
export type FileQuery = z.infer<typeof fileQuerySchema>;

/** A part of a file. */
export const byteRangeSchema = z.object({ offset: z.int().min(0), length: z.int().min(0).max(MAX_FILE_BYTES) });
export type ByteRange = Readonly<z.infer<typeof byteRangeSchema>>;

/** Paths are relative to the listed folder and use `/`. `passed` lists what was skipped, and why. */
export interface Listing {
  readonly files: readonly string[];
  readonly passed: readonly { readonly path: string; readonly why: 'link' | 'unreadable' }[];
}

export function matchesQuery(path: string, { extensions, skipFolders }: FileQuery): boolean {
  const folders = path.split('/').slice(0, -1);
  return (
    extensions.some((extension) => path.toLowerCase().endsWith(`.${extension}`)) &&
    !folders.some((folder) => skipFolders.includes(folder))
  );
}
