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

/** On macOS these keys work in a text field only through the menu, which receives the keys that the page ignores. */
const TEXT_KEYS: Readonly<Record<string, 'undo' | 'redo' | 'selectAll'>> = {
  'CmdOrCtrl+Z': 'undo',
  'CmdOrCtrl+Shift+Z': 'redo',
  'CmdOrCtrl+A': 'selectAll',
};

function commandItem(editor: MenuTarget, { command, label, accelerator, enabled, checked }: CommandItem): Item {
  const textAction = TEXT_KEYS[accelerator ?? ''];
  return {
    id: command,
    label: label.replaceAll('&', '&&'),
    type: checked === undefined ? 'normal' : 'checkbox',
    checked,
    enabled: enabled || textAction !== undefined,
    accelerator,
    registerAccelerator: false,
    click(_item, _window, { triggeredByAccelerator }) {
      if (editor.window.isDestroyed()) return;
      if (!triggeredByAccelerator) editor.tell('command', command);
      else if (textAction) editor.window.webContents[textAction]();
    },
  };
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

export function showMenuBar(editor: MenuTarget, menus: readonly Menu[]): void {
  const items = menus.map(({ id, label, groups }): Item => {
    const commands = groups.map((group) => group.map((command) => commandItem(editor, command)));
    return { id, label, submenu: separated(withSystemItems(id, commands, editor.t)) };
  });
  const windowMenu: Item = { role: 'windowMenu', label: editor.t('files.menu.window') };
  const bar = NativeMenu.buildFromTemplate(onMac ? [{ role: 'appMenu' }, ...items, windowMenu] : items);
  // macOS has one bar, which follows the focus. Elsewhere, setting the app's bar would replace every window's.
  if (onMac ? editor.window.isFocused() : BrowserWindow.getAllWindows().length === 1)
    NativeMenu.setApplicationMenu(bar);
  else if (!onMac) editor.window.setMenu(bar);
}

/** Electron gives a text field no menu of its own. */
export function showTextMenu({ window, t }: MenuTarget, { isEditable, selectionText }: ContextMenuParams): void {
  const items = clipboardItems(t).filter(({ role }) => isEditable || (role === 'copy' && selectionText !== ''));
  if (items.length > 0) NativeMenu.buildFromTemplate(items).popup({ window });
}
