import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function onPath(program: string): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);
}

const PROGRAMS = ['chromium', 'google-chrome', 'chromium-browser', 'microsoft-edge'];
const INSTALLED = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

export function findChromium(): string | undefined {
  return process.env.CHROMIUM_PATH ?? PROGRAMS.map(onPath).find(Boolean) ?? INSTALLED.find(existsSync);
}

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
