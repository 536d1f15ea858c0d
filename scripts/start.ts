import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { lacksLibraries, obtainElectron, ROOT_FLAGS } from './setup/electron-binary';
import { hasDisplay } from './setup/system-programs';

/** An app that fails within this time never opened, as happens when the system forbids Chromium's sandbox. */
const FAILED_START_MS = 10_000;
/** npm runs a script in the package's folder, but the paths are relative to where npm was called. */
const args = process.argv.slice(2).map((arg) => (arg.startsWith('-') ? arg : resolve(process.env.INIT_CWD ?? '', arg)));

/** Runs a program and returns its exit status. Ending this script ends the program too. */
async function run(program: string, argv: readonly string[]): Promise<number> {
  // An editor's terminal may set this, and Electron would then run as plain Node.
  const child = spawn(program, argv, { stdio: 'inherit', env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined } });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.once(signal, () => child.kill(signal));
  const [status] = await once(child, 'exit').catch(() => [1]);
  return child.killed ? 0 : (status ?? 1);
}

function serveInstead(reason: string): Promise<number> {
  console.log(`The desktop app cannot open here (${reason}), so the same editor is served to your browser.`);
  return run(process.execPath, ['out/cli/septet.js', 'serve']);
}

async function start(): Promise<number> {
  if (!hasDisplay()) return serveInstead('there is no display');
  const electron = obtainElectron();
  if (!electron) return serveInstead('Electron could not be downloaded');
  if (lacksLibraries(electron)) return serveInstead('Electron needs GTK 3: on Debian, libgtk-3-0');
  const started = Date.now();
  const status = await run(electron.executable, [...ROOT_FLAGS, '.', ...args]);
  return status !== 0 && Date.now() - started < FAILED_START_MS ? serveInstead('Electron failed to start') : status;
}

process.exitCode = await start();
