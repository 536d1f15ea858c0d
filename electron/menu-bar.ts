import {
  app,
  BrowserWindow,
  type ContextMenuParams,
  type MenuItemConstructorOptions as Item,
  Menu as NativeMenu,
} from 'electron';
import type { Translator } from '../messages/translator';
import type { CommandItem, Menu } from '../schemas/bridge';

/** What the menus need from an editor window. */
interface MenuTarget {
  readonly window: BrowserWindow;
  readonly t: Translator;
  tell(name: 'command', command: string): void;
}

const onMac = process.platform === 'darwin';

/** On macOS these keys work in a text field only through the menu, so their items are never disabled. */
const TEXT_KEYS: readonly (string | undefined)[] = ['CmdOrCtrl+Z', 'CmdOrCtrl+Shift+Z', 'CmdOrCtrl+A'];

/** Electron reports an item that was chosen with the arrow keys as an accelerator, so every click counts alike. */
function commandItem(editor: MenuTarget, { command, label, accelerator, enabled, checked }: CommandItem): Item {
  return {
    id: command,
    label: label.replaceAll('&', '&&'),
    type: checked === undefined ? 'normal' : 'checkbox',
    checked,
    enabled: enabled || TEXT_KEYS.includes(accelerator),
    accelerator,
    registerAccelerator: false,
    click() {
      if (!editor.window.isDestroyed()) editor.tell('command', command);
    },
  };
}

/** macOS registers every accelerator, so a key that the page ignores, such as Delete in an empty field, would run its item. */
export function keepPlainKeysFromMenus({ webContents }: BrowserWindow): void {
  if (onMac) webContents.on('before-input-event', (_event, { meta }) => webContents.setIgnoreMenuShortcuts(!meta));
}

function clipboardItems(t: Translator): Item[] {
  return (['cut', 'copy', 'paste'] as const).map((role) => ({ role, label: t(`files.menu.${role}`) }));
}

/** Adds the system's own items, such as Quit and Paste, to the page's groups of commands. */
function withSystemItems(id: string, groups: Item[][], t: Translator): Item[][] {
  switch (id) {
    case 'file':
      return [...groups, onMac ? [] : [{ role: 'quit', label: t('files.menu.quit') }]];
    case 'edit':
      return groups.toSpliced(1, 0, clipboardItems(t));
    case 'view':
      return [
        ...groups,
        (['zoomIn', 'zoomOut', 'resetZoom', 'togglefullscreen'] as const).map((role) => ({
          role,
          label: t(`files.menu.${role}`),
        })),
        app.isPackaged ? [] : [{ role: 'toggleDevTools' }],
      ];
    default:
      return groups;
  }
}

function separated(groups: Item[][]): Item[] {
  const line: Item = { type: 'separator' };
  return groups.flatMap((group) => (group.length > 0 ? [line, ...group] : [])).slice(1);
}

function menuBarOf(menus: Item[], t: Translator): NativeMenu {
  const windowMenu: Item = { role: 'windowMenu', label: t('files.menu.window') };
  return NativeMenu.buildFromTemplate(onMac ? [{ role: 'appMenu' }, ...menus, windowMenu] : menus);
}

export function showMenuBar(editor: MenuTarget, menus: readonly Menu[]): void {
  const items = menus.map(({ id, label, groups }): Item => {
    const commands = groups.map((group) => group.map((command) => commandItem(editor, command)));
    return { id, label, submenu: separated(withSystemItems(id, commands, editor.t)) };
  });
  const bar = menuBarOf(items, editor.t);
  // macOS has one bar, which follows the focus. Elsewhere, setting the app's bar would replace every window's.
  if (onMac ? editor.window.isFocused() : BrowserWindow.getAllWindows().length === 1)
    NativeMenu.setApplicationMenu(bar);
  else if (!onMac) editor.window.setMenu(bar);
}

/** The bar of macOS outlives its window. Until another window takes it, it offers what a new window can do. */
export function showWindowlessMenuBar(t: Translator, openWindow: (command?: string) => void): void {
  if (!onMac || BrowserWindow.getFocusedWindow()) return;
  const submenu: Item[] = [
    { label: t('welcome.new'), accelerator: 'Cmd+N', click: () => openWindow('file.new') },
    { label: t('files.new-window'), accelerator: 'Cmd+Shift+N', click: () => openWindow() },
    { label: t('files.open'), accelerator: 'Cmd+O', click: () => openWindow('file.open') },
    { label: t('files.open-recent'), click: () => openWindow('file.recent') },
  ];
  NativeMenu.setApplicationMenu(menuBarOf([{ label: t('menu.file'), submenu }], t));
}

/** Electron gives a text field no menu of its own. */
export function showTextMenu({ window, t }: MenuTarget, { isEditable, selectionText }: ContextMenuParams): void {
  const items = clipboardItems(t).filter(({ role }) => isEditable || (role === 'copy' && selectionText !== ''));
  if (items.length > 0) NativeMenu.buildFromTemplate(items).popup({ window });
}
