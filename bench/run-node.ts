import { spawnSync } from 'node:child_process';

export const SEPTET = 'out/cli/septet.js';

/** Extra certificates triple the time that Node takes to start, which would flatter every ratio. */
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

/** Runs Node and returns the elapsed time and standard error. Status 1 only means that `check` found errors. */
export function runNode(args: readonly string[]): { ms: number; stderr: string } {
  const began = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, {
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
    env,
  });
  if (status !== 0 && status !== 1) throw new Error(`node ${args.join(' ')} ended with ${status}: ${stderr}`);
  return { ms: performance.now() - began, stderr };
}
