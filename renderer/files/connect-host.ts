import { features } from '../app/features';
import { isTyping } from '../commands/keys';
import { currentMenus, onMenusChange } from '../commands/menus';
import { runCommand } from '../commands/run-command';
import { host } from '../host/host';
import { isDialogOpen } from '../store/dialogs';
import { attempt } from '../store/notices';
import { usePreferences } from '../store/preferences';
import { hasProject } from '../store/project';
import { endJournal, keepJournal } from './keep-journal';
import { checkDisk, displayName, inFileQueue, isDirty, onFileChange } from './open-file';
import { openProject } from './open-project';
import { confirmClose } from './save-project';

/** Menu updates are debounced, because checking every command on each keystroke is too slow. */
const MENU_DELAY_MS = 100;
/** In a text field, these menu items act on the text. */
const TEXT_ACTIONS: Readonly<Record<string, string>> = {
  'edit.undo': 'undo',
  'edit.redo': 'redo',
  'card.select-all': 'selectAll',
};

/** Returns a function that reads the value and calls `send` only if it has changed. */
function whenChanged<Value>(read: () => Value, send: (value: Value) => void): () => void {
  let sent: string | undefined;
  return () => {
    const value = read();
    const text = JSON.stringify(value);
    if (text !== sent) send(value);
    sent = text;
  };
}

function connectState(): void {
  const show = whenChanged(() => {
    const { language, theme } = usePreferences.getState();
    const unsaved = hasProject() && isDirty();
    const title = hasProject() ? `${unsaved ? '• ' : ''}${displayName()} — Septet` : 'Septet';
    return { title, unsaved, language, theme };
  }, host.showState);
  onFileChange(show);
  usePreferences.subscribe(show);
  show();
}

function connectMenus(menus: NonNullable<typeof host.menus>): void {
  const show = whenChanged(currentMenus, menus.show);
  let timer: number | undefined;
  onMenusChange(() => {
    clearTimeout(timer);
    timer = window.setTimeout(show, MENU_DELAY_MS);
  });
  show();
  menus.onCommand((id) => {
    const textAction = isTyping(document.activeElement) ? TEXT_ACTIONS[id] : undefined;
    const command = features.commands.find((each) => each.id === id);
    if (textAction) document.execCommand(textAction);
    else if (command && !isDialogOpen()) runCommand(command.id);
  });
}

/** Keeps the host's title, menus and journal up to date, and handles its file and close events. */
export async function connectHost(): Promise<void> {
  connectState();
  if (host.menus) connectMenus(host.menus);
  keepJournal();
  host.onClose?.(async () => {
    const mayClose = (await attempt(confirmClose)) === true;
    if (mayClose) await endJournal();
    return mayClose;
  });
  host.projects.onChange(() => void attempt(() => inFileQueue(checkDisk)));
  await host.projects.onOpen?.((file) => attempt(() => openProject(file)));
}
