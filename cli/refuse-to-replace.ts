import { stat } from 'node:fs/promises';
import { Refusal } from '../messages/refusal';
import { message } from '../messages/translator';

/** One slip of the shell's completion would otherwise replace an input with what was made from it. */
export async function refuseToReplace(path: string, inputs: readonly string[]): Promise<void> {
  const [output, ...read] = await Promise.all([path, ...inputs].map(identityOf));
  if (output && read.includes(output)) throw new Refusal(message('cli.output-is-input', { path }));
}

/** The same for every path and link that leads to one file. */
async function identityOf(path: string): Promise<string | undefined> {
  const stats = await stat(path, { bigint: true }).catch(() => undefined);
  return stats?.isFile() ? `${stats.dev} ${stats.ino}` : undefined;
}
