import { BrowserWindow, Menu } from 'electron';
import { expect, test, vi } from 'vitest';
import { EditorWindow } from './editor-window';

// These are tests of macOS, which run anywhere against a mock of Electron.
vi.mock('electron', async () => {
  vi.spyOn(process, 'platform', 'get').mockReturnValue('darwin');
  const { EventEmitter } = await import('node:events');
  class MockWindow extends EventEmitter {
    static getFocusedWindow = vi.fn();
    webContents = Object.assign(new EventEmitter(), { send: vi.fn(), setIgnoreMenuShortcuts: vi.fn() });
    loadURL = vi.fn();
    isDestroyed = () => true;
  }
  return {
    app: { getLocale: () => 'en-US', getPath: () => 'no-user-data', getAppPath: () => '' },
    screen: { getPrimaryDisplay: () => ({ workArea: { x: 0, y: 0, width: 1600, height: 900 } }) },
    nativeTheme: {},
    BrowserWindow: MockWindow,
    Menu: { buildFromTemplate: vi.fn((template) => template), setApplicationMenu: vi.fn() },
  };
});

test('once the last window closes, Open makes a window and runs there when its page is ready', () => {
  new EditorWindow().window.emit('closed');
  const [, file] = vi.mocked(Menu.setApplicationMenu).mock.lastCall[0] as never as { submenu }[];
  file.submenu.find(({ label }) => label === 'Open…').click();
  const [opened] = EditorWindow.all;
  const { send } = opened.window.webContents;
  expect(send).not.toHaveBeenCalled();
  opened.takeLaunchPath();
  expect(send).toHaveBeenCalledExactlyOnceWith(expect.stringMatching(/:command$/), 'file.open');
});

test('a window that closes leaves the menus of the focused one alone', () => {
  vi.mocked(Menu.setApplicationMenu).mockClear();
  vi.mocked(BrowserWindow.getFocusedWindow).mockReturnValueOnce(new EditorWindow().window);
  new EditorWindow().window.emit('closed');
  expect(Menu.setApplicationMenu).not.toHaveBeenCalled();
});

test('of the keys that the page ignores, only those with Command reach the menus', () => {
  const { webContents } = new EditorWindow().window;
  for (const meta of [false, true]) webContents.emit('before-input-event', {}, { meta });
  expect(vi.mocked(webContents.setIgnoreMenuShortcuts).mock.calls).toEqual([[true], [false]]);
});
