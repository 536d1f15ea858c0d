import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { _electron, type ElectronApplication, expect, type Page } from '@playwright/test';
import { obtainElectron, ROOT_FLAGS } from '../../scripts/setup/electron-binary';
import { type AppOptions, type Gesture, type HostedApp, LOCALES } from './app';

export interface DesktopLaunch extends AppOptions {
  /** Projects to name on the command line. */
  readonly args?: readonly string[];
  /** A packaged app to start, instead of the build in `out`. */
  readonly executable?: string;
  /** Another checkout or build to start. */
  readonly appFolder?: string;
}

export interface DesktopApp extends HostedApp {
  readonly electron: ElectronApplication;
  /** Answers the next save dialog with this path. */
  willSaveTo(path: string): Promise<void>;
  /** Chooses a command in the native menu bar, as with the arrow keys, which Electron reports as an accelerator. */
  clickMenu(command: string): Promise<void>;
}

/** Builds the app's command line. Launches with the same `folder` share their user data. */
export function desktopCommand(
  folder: string,
  { executable, appFolder = '.', args = [] }: Partial<DesktopLaunch>,
): [string, ...string[]] {
  const program = executable ?? obtainElectron()?.executable;
  if (!program) throw new Error('Electron could not be downloaded.');
  const flags = [...ROOT_FLAGS, '--disable-gpu', `--user-data-dir=${join(folder, 'user-data')}`];
  return [program, ...flags, ...(executable ? [] : [resolve(appFolder)]), ...args];
}

export async function launchOnDesktop(
  launch: DesktopLaunch,
  folder: string,
  watch: (page: Page) => void,
): Promise<DesktopApp> {
  const [executablePath, ...args] = desktopCommand(folder, launch);
  const electron = await _electron.launch({
    executablePath,
    args: [`--lang=${LOCALES[launch.language]}`, ...args],
    cwd: folder,
    colorScheme: launch.theme,
    locale: LOCALES[launch.language],
    timeout: 90_000,
  });
  const child = electron.process();
  electron.on('window', watch);
  electron.windows().forEach(watch);
  const page = await electron.firstWindow({ timeout: 90_000 });
  // The virtual screen's own pointer rests in its middle, where it would hover over the page.
  await electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]?.setPosition(0, 0));
  await page.setViewportSize(launch.size);

  /** With `inFolder`, the name that the app suggests is kept. */
  const answerSave = (target: string, inFolder: boolean): Promise<void> =>
    electron.evaluate(
      ({ dialog }, { target, inFolder }) => {
        const showSaveDialog = async (_window: unknown, { defaultPath = '' }) => ({
          canceled: false,
          filePath: inFolder ? target + defaultPath.split(/[\\/]/).at(-1) : target,
        });
        Object.assign(dialog, { showSaveDialog });
      },
      { target, inFolder },
    );

  async function pick(paths: string | readonly string[], gesture: Gesture): Promise<void> {
    const filePaths = [paths].flat().map((path) => resolve(path));
    await electron.evaluate(({ dialog }, filePaths) => {
      Object.assign(dialog, { showOpenDialog: async () => ({ canceled: false, filePaths }) });
    }, filePaths);
    await gesture();
  }

  async function save(gesture: Gesture): Promise<string> {
    const target = mkdtempSync(join(folder, 'saved-'));
    await answerSave(join(target, '/'), true);
    await gesture();
    await expect.poll(() => savedIn(target), { message: 'a file is saved' }).not.toEqual([]);
    return join(target, savedIn(target)[0] ?? '');
  }

  return {
    page,
    electron,
    pick,
    save,
    willSaveTo: (path) => answerSave(path, false),
    async saveFolder(gesture) {
      const target = mkdtempSync(join(folder, 'saved-'));
      await pick(target, gesture);
      await expect.poll(() => savedIn(target), { message: 'the files are saved' }).not.toEqual([]);
      return target;
    },
    async saveProject() {
      await answerSave(join(mkdtempSync(join(folder, 'saved-')), '/'), true);
      await page.keyboard.press('ControlOrMeta+s');
      await expect(page, 'the title names a saved file').toHaveTitle(/^[^•].*\.json — /);
      // An unchanged project has that title already, so the app may still be rewriting its list of recent files.
      let path = '';
      await expect(() => {
        [path] = JSON.parse(readFileSync(join(folder, 'user-data', 'recent.json'), 'utf8'));
      }).toPass();
      return path;
    },
    async clickMenu(command) {
      const click = () =>
        electron.evaluate(({ Menu }, command) => {
          const item = Menu.getApplicationMenu()?.getMenuItemById(command);
          if (item?.enabled) item.click({ triggeredByAccelerator: true });
          return item?.enabled;
        }, command);
      await expect.poll(click, { message: `the menu offers ${command}` }).toBe(true);
    },
    /** Ends the app as a crash would, with no question about unsaved work. */
    async close() {
      if (child.exitCode !== null || child.signalCode !== null) return;
      const ended = once(child, 'exit');
      // Playwright gives the app a process group, and its helper processes are in it.
      if (process.platform === 'win32') child.kill('SIGKILL');
      else process.kill(-Number(child.pid), 'SIGKILL');
      await ended;
    },
  };
}

function savedIn(folder: string): string[] {
  return readdirSync(folder).filter((name) => !name.endsWith('.tmp'));
}
