import { type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';

export interface StartedServer {
  readonly url: string;
  /** All that it printed before it was ready. */
  readonly output: string;
  /** Gives the exit status. */
  stop(): Promise<number | null>;
}

/** Runs a program until it prints the address at which it serves the editor. */
export function startServer(program: string, args: readonly string[], options: SpawnOptions): Promise<StartedServer> {
  const child = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  const ended = once(child, 'exit');
  const stop = async (): Promise<number | null> => {
    child.kill();
    return (await ended)[0];
  };
  let output = '';
  return new Promise((resolve, reject) => {
    const read = (chunk: Buffer): void => {
      output += chunk;
      const url = /http:\/\/127\.0\.0\.1:\d+\//.exec(output)?.[0];
      if (url) resolve({ url, output, stop });
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    ended.then(() => reject(new Error(`It ended without serving:\n${output}`)), reject);
  });
}
