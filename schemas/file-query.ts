import { z } from 'zod';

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
