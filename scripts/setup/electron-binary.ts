import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { onPath } from './system-programs';

const PACKAGE = resolve('node_modules/electron');
const OFFLINE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'offline-electron');
const DOWNLOAD_TIMEOUT_MS = 300_000;
const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  win32: 'electron.exe',
  darwin: 'Electron.app/Contents/MacOS/Electron',
};

export interface ElectronBinary {
  readonly folder: string;
  readonly executable: string;
  readonly version: string;
}

/** The Electron that is already on this machine. */
export function findElectron(): ElectronBinary | undefined {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  for (const folder of override ? [override] : [join(PACKAGE, 'dist'), OFFLINE]) {
    const executable = join(folder, EXECUTABLES[process.platform] ?? 'electron');
    if (!existsSync(executable)) continue;
    return { folder, executable, version: readFileSync(join(folder, 'version'), 'utf8').trim().replace(/^v/, '') };
  }
  return undefined;
}

function download(): ElectronBinary | undefined {
  console.log('Downloading Electron…');
  spawnSync(process.execPath, [join(PACKAGE, 'install.js')], { stdio: 'ignore', timeout: DOWNLOAD_TIMEOUT_MS });
  return findElectron();
}

function takeFromConda(): ElectronBinary | undefined {
  if (process.platform !== 'linux' || process.arch !== 'x64' || !onPath('micromamba')) return undefined;
  console.log('Taking Electron from conda-forge instead…');
  spawnSync('bash', ['scripts/setup/offline-electron', OFFLINE], { stdio: ['ignore', 'ignore', 'inherit'] });
  return findElectron();
}

/** Finds Electron on this machine, or else downloads it, falling back to conda-forge. */
export function obtainElectron(): ElectronBinary | undefined {
  if (process.env.ELECTRON_OVERRIDE_DIST_PATH) return findElectron();
  return findElectron() ?? download() ?? takeFromConda();
}

export function lacksLibraries({ executable }: ElectronBinary): boolean {
  return process.platform === 'linux' && /not found/.test(spawnSync('ldd', [executable], { encoding: 'utf8' }).stdout);
}

/** Chromium refuses to start its process sandbox as root. */
export const ROOT_FLAGS: readonly string[] = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
