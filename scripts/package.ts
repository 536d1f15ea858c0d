import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { obtainElectron } from './setup/electron-binary';

/** `npm run package [-- OPTION…]` passes its options to electron-builder. With none, it makes the app as a folder. */
const options = process.argv.length > 2 ? process.argv.slice(2) : ['--dir'];

function localElectron(): string[] {
  const electron = obtainElectron();
  if (!electron) throw new Error('Electron could not be downloaded.');
  return [`-c.electronDist=${electron.folder}`, `-c.electronVersion=${electron.version}`];
}

// Installers may be for other processors, so electron-builder fetches their Electron itself.
const argv = [...options, ...(options.includes('--dir') ? localElectron() : []), '--publish=never'];
const builder = createRequire(import.meta.url).resolve('electron-builder/cli.js');
process.exitCode = spawnSync(process.execPath, [builder, ...argv], { stdio: 'inherit' }).status ?? 1;
