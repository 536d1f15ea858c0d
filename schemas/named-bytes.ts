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
