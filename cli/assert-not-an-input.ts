import { stat } from 'node:fs/promises';
import { message } from '../messages/translator';
import { UserError } from '../messages/user-error';

/** Throws if the output is one of the inputs, which a slip in tab completion would otherwise overwrite. */
export async function assertNotAnInput(path: string, inputs: readonly string[]): Promise<void> {
  const [output, ...read] = await Promise.all([path, ...inputs].map(identityOf));
  if (output && read.includes(output)) throw new UserError(message('cli.output-is-input', { path }));
}

/** Identifies a file by device and inode, so that every path and link to it compares equal. */
async function identityOf(path: string): Promise<string | undefined> {
  const stats = await stat(path, { bigint: true }).catch(() => undefined);
  return stats?.isFile() ? `${stats.dev} ${stats.ino}` : undefined;
}
