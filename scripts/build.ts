import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** `npm run build [-- PART…]` builds each part whose sources have changed since it was last built. */
const SOURCES: Readonly<Record<string, readonly string[]>> = {
  main: ['electron', 'disk', 'core/queue.ts', 'messages', 'schemas'],
  preload: ['electron/preload.ts', 'schemas'],
  renderer: ['renderer', 'formats', 'core', 'messages', 'schemas', 'examples'],
  cli: ['cli', 'disk', 'formats', 'core', 'messages', 'schemas'],
};
const SETTINGS = ['package.json', 'package-lock.json', 'electron.vite.config.ts', 'cli.vite.config.ts'];

function filesIn(path: string): string[] {
  if (!existsSync(path) || path.endsWith('.test.ts')) return [];
  return statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesIn(join(path, name))) : [path];
}

function fingerprintOf(sources: readonly string[]): string {
  const hash = createHash('sha256');
  for (const file of [...SETTINGS, ...sources].flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

async function bundle(part: string): Promise<void> {
  const { build } = await import('vite');
  if (part === 'main' || part === 'preload' || part === 'renderer') {
    const { resolveConfig } = await import('electron-vite');
    const { config } = await resolveConfig({ logLevel: 'warn' }, 'build', 'production');
    await build(config?.[part]);
  } else {
    await build({ configFile: 'cli.vite.config.ts', logLevel: 'warn' });
  }
}

const asked = process.argv.slice(2);
for (const part of asked.length > 0 ? asked : Object.keys(SOURCES)) {
  const sources = SOURCES[part];
  if (!sources) throw new Error(`There is no part "${part}". The parts are ${Object.keys(SOURCES).join(', ')}.`);
  const stamp = join('.cache', `built-${part}`);
  const fingerprint = fingerprintOf(sources);
  if (existsSync(join('out', part)) && existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) continue;
  console.error(`Building ${part}…`);
  rmSync(stamp, { force: true });
  await bundle(part);
  mkdirSync('.cache', { recursive: true });
  writeFileSync(stamp, fingerprint);
}
