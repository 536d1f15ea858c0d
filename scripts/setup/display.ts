import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onPath } from './on-path';

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** Points `DISPLAY` at a virtual screen, where there is Xvfb, so that no window opens over the user's work. */
export async function startVirtualDisplay(): Promise<() => void> {
  if (process.platform !== 'linux' || !onPath('Xvfb')) return () => undefined;
  const options = ['-displayfd', '1', '-screen', '0', '4096x2304x24', '-nolisten', 'tcp', '-noreset'];
  const server = spawn('Xvfb', options, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit').then(() => [])]);
  if (number === undefined) throw new Error('Xvfb did not start.');
  process.env.DISPLAY = `:${String(number).trim()}`;
  delete process.env.WAYLAND_DISPLAY;
  const stop = (): void => void server.kill();
  process.once('exit', stop);
  return stop;
}
