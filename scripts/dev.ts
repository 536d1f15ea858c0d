import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { obtainElectron, ROOT_FLAGS } from './setup/electron-binary';
import { hasDisplay } from './setup/system-programs';

/** The page reloads as its sources change, and the app restarts when those of the main process do. */
const electron = hasDisplay() ? obtainElectron() : undefined;
if (electron) {
  // These two parts are about to be overwritten, so the next build must not treat them as up to date.
  for (const part of ['main', 'preload']) rmSync(`.cache/built-${part}`, { force: true });
  const env = { ...process.env, ELECTRON_EXEC_PATH: electron.executable, ELECTRON_RUN_AS_NODE: undefined };
  const command = ['electron-vite dev --watch --', ...ROOT_FLAGS, ...process.argv.slice(2)].join(' ');
  process.exitCode = spawnSync(command, { shell: true, stdio: 'inherit', env }).status ?? 1;
} else {
  console.log('Electron cannot run here, so the editor is served to your browser.');
  const [{ createServer }, { resolveConfig }] = await Promise.all([import('vite'), import('electron-vite')]);
  const { config } = await resolveConfig({}, 'serve', 'development');
  const server = await createServer(config?.renderer);
  await server.listen();
  server.printUrls();
}
