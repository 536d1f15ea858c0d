import { type SpawnOptions, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';

export const SEPTET = resolve('out/cli/septet.js');

export interface SeptetRun {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export interface RunOptions {
  readonly cwd?: string;
  readonly input?: string | Uint8Array;
  readonly env?: NodeJS.ProcessEnv;
}

/** Runs the built `septet` command, in an English locale unless `env` says otherwise. */
export function septet(args: readonly string[], { env, ...options }: RunOptions = {}): SeptetRun {
  const { status, stdout, stderr, error } = spawnSync(process.execPath, [SEPTET, ...args], {
    ...options,
    env: { ...process.env, LC_ALL: 'en_US.UTF-8', ...env },
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  if (error) throw error;
  return { status, stdout, stderr };
}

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
