import { randomUUID } from 'node:crypto';
import { realpathSync, unwatchFile, watchFile } from 'node:fs';
import { basename, join } from 'node:path';
import { app, BrowserWindow, nativeTheme } from 'electron';
import { Journal } from '../disk/journal';
import { type Translator, translators } from '../messages/translator';
import type { GrantedPath, Menu, Notices, WindowState } from '../schemas/bridge';
import { CHANNELS } from '../schemas/channels';
import { languageOfLocale } from '../schemas/language';
import { EDITOR_ADDRESS } from './editor-address';
import { keepPlainKeysFromMenus, showMenuBar, showTextMenu, showWindowlessMenuBar } from './menu-bar';
import { journalFolder, saveBounds, savedBounds } from './user-data';

/** The paths that the user chose in one window. Its page can reach these and no others. */
class Grants {
  readonly #paths = new Map<string, string>();

  grant(path: string): GrantedPath {
    const handle = randomUUID();
    this.#paths.set(handle, path);
    return { handle, name: basename(path), location: path };
  }

  grantIfAny(path: string | undefined): GrantedPath | undefined {
    return path ? this.grant(path) : undefined;
  }

  pathOf(handle: string): string {
    const path = this.#paths.get(handle);
    if (path === undefined) throw new Error('The page used a handle that it was never given.');
    return path;
  }
}

/** Polling sees a file that git or Perforce replaces, and works on a network drive, where change events do not. */
const POLL_MS = 500;

/** The canonical path, which is the same through any symlink or letter case. */
function identityOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}

/** The project file that a window has open, watched until it is released. */
class WatchedFile {
  constructor(
    readonly path: string,
    private readonly onChange: () => void,
  ) {
    watchFile(path, { interval: POLL_MS, persistent: false }, onChange);
  }

  is(path: string): boolean {
    return identityOf(path) === identityOf(this.path);
  }

  release(): void {
    unwatchFile(this.path, this.onChange);
  }
}

/** One window, and what the main process keeps for its page. */
export class EditorWindow {
  static readonly all = new Set<EditorWindow>();
  /** A prompt about unsaved work interrupts a quit. This flag resumes the quit once the window closes. */
  static quitting = false;

  static holding(path: string): EditorWindow | undefined {
    return [...EditorWindow.all].find(({ held }) => held?.is(path));
  }

  readonly window = createWindow();
  readonly grants = new Grants();
  journal = new Journal(journalFolder());
  held: WatchedFile | undefined;
  t: Translator = translators[languageOfLocale(app.getLocale())];
  #menus: readonly Menu[] = [];
  #launchPath: string | undefined;
  #launchCommand: string | undefined;
  #listening = false;
  #unsaved = false;
  #hung = false;

  /** `command` is run once the page is ready. */
  constructor(command?: string) {
    const { window } = this;
    this.#launchCommand = command;
    keepPlainKeysFromMenus(window);
    EditorWindow.all.add(this);
    window.on('focus', () => this.showMenus(this.#menus));
    window.on('unresponsive', () => (this.#hung = true));
    window.on('responsive', () => (this.#hung = false));
    window.on('close', (event) => {
      saveBounds(window);
      // A hung page cannot prompt, so its window just closes. The journal keeps the work.
      if (!this.#listening || this.#hung) return;
      event.preventDefault();
      if (this.#unsaved) this.reveal();
      this.tell('closeRequested', undefined);
    });
    window.on('closed', () => {
      this.hold(undefined);
      EditorWindow.all.delete(this);
      if (EditorWindow.quitting) app.quit();
      else showWindowlessMenuBar(this.t, (chosen) => new EditorWindow(chosen));
    });
    window.webContents.on('context-menu', (_event, place) => showTextMenu(this, place));
    window.webContents.on('did-navigate', () => this.#forgetPage());
    window.webContents.on('render-process-gone', (_event, { reason }) => {
      // A page that never got as far as listening would only crash again.
      // A reload from inside this event would crash the main process.
      if (reason !== 'clean-exit' && this.#listening) setTimeout(() => window.isDestroyed() || window.reload());
      this.#forgetPage();
    });
    void window.loadURL(EDITOR_ADDRESS);
  }

  /** Whether a project can open here without displacing anything. */
  get isFree(): boolean {
    return !this.held && !this.#unsaved && !this.#launchPath;
  }

  tell<Name extends keyof Notices>(name: Name, notice: Notices[Name]): void {
    this.window.webContents.send(`${CHANNELS.notice}:${name}`, notice);
  }

  open(path: string): void {
    if (this.#listening) this.tell('openProject', this.grants.grant(path));
    else this.#launchPath = path;
  }

  /** The page calls this once, when it is ready to receive commands and projects to open. */
  takeLaunchPath(): string | undefined {
    const path = this.#launchPath;
    this.#launchPath = undefined;
    this.#listening = true;
    if (this.#launchCommand) this.tell('command', this.#launchCommand);
    this.#launchCommand = undefined;
    return path;
  }

  hold(path: string | undefined): void {
    this.held?.release();
    this.held = path === undefined ? undefined : new WatchedFile(path, () => this.tell('projectChanged', undefined));
    if (!this.window.isDestroyed()) this.window.setRepresentedFilename(path ?? '');
  }

  showState({ unsaved, language, theme }: WindowState): void {
    this.#unsaved = unsaved;
    this.t = translators[language];
    this.window.setDocumentEdited(unsaved);
    if (nativeTheme.themeSource !== theme) nativeTheme.themeSource = theme;
  }

  showMenus(menus: readonly Menu[]): void {
    this.#menus = menus;
    showMenuBar(this, menus);
  }

  answerClose(mayClose: boolean): void {
    if (!mayClose) EditorWindow.quitting = false;
    else if (!this.window.isDestroyed()) this.window.destroy();
  }

  reveal(): void {
    if (this.window.isMinimized()) this.window.restore();
    this.window.focus();
  }

  /** After a crash or a reload, the old page's journal stays on disk so that the new page can offer to recover it. */
  #forgetPage(): void {
    this.journal = new Journal(journalFolder());
    this.hold(undefined);
    this.#unsaved = false;
    this.#hung = false;
    this.#listening = false;
  }
}

function createWindow(): BrowserWindow {
  const { maximized, ...bounds } = savedBounds(EditorWindow.all.size);
  const window = new BrowserWindow({
    ...bounds,
    minWidth: 900,
    minHeight: 560,
    title: app.name,
    icon: process.platform === 'linux' ? join(app.getAppPath(), 'electron', 'packaging', 'icon.png') : undefined,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#1c2027' : '#ffffff',
    webPreferences: {
      preload: join(app.getAppPath(), 'out', 'preload', 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      devTools: !app.isPackaged,
    },
  });
  if (maximized) window.maximize();
  return window;
}
