import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

export const SEPTET = resolve('out/cli/septet.js');

export interface Run {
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
export function septet(args: readonly string[], { env, ...options }: RunOptions = {}): Run {
  const { status, stdout, stderr, error } = spawnSync(process.execPath, [SEPTET, ...args], {
    ...options,
    env: { ...process.env, LC_ALL: 'en_US.UTF-8', ...env },
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  if (error) throw error;
  return { status, stdout, stderr };
}
