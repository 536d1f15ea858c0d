import { existsSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { dialog, type FileFilter, type OpenDialogOptions } from 'electron';
import type { EditorWindow } from './editor-window';
import { folderOfLastRun } from './user-data';

let lastFolder: string | undefined;

/** Without a folder, Electron 43 and later start in Downloads, not where the system last was. */
function startFolder({ held }: EditorWindow): string | undefined {
  return lastFolder ?? (held && dirname(held.path)) ?? folderOfLastRun.read();
}

function rememberFolderOf(path: string): void {
  lastFolder = dirname(path);
  folderOfLastRun.write(lastFolder);
}

export async function chooseToOpen(editor: EditorWindow, options: OpenDialogOptions): Promise<string[]> {
  const { filePaths } = await dialog.showOpenDialog(editor.window, { defaultPath: startFolder(editor), ...options });
  if (filePaths[0]) rememberFolderOf(filePaths[0]);
  return filePaths;
}

/** Asks where to save. `ending` is appended unless the typed name already has its last extension. */
export async function chooseToSave(
  editor: EditorWindow,
  name: string,
  ending: string,
  filters: FileFilter[],
): Promise<string | undefined> {
  const { canceled, filePath } = await dialog.showSaveDialog(editor.window, {
    defaultPath: join(startFolder(editor) ?? '', name.replace(/[\\/:*?"<>|\p{Cc}]/gu, '-')),
    filters,
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled || !filePath) return undefined;
  rememberFolderOf(filePath);
  if (filePath.toLowerCase().endsWith(extname(`name${ending}`))) return filePath;
  // The system's overwrite prompt covered only the name as typed, not the name with the ending.
  const path = filePath + ending;
  return !existsSync(path) || (await mayReplace(editor, [basename(path)])) ? path : undefined;
}

export async function mayReplace({ window, t }: EditorWindow, names: readonly string[]): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: t('files.replace-question', { count: names.length }),
    detail: names.slice(0, 12).join('\n'),
    buttons: [t('files.cancel'), t('files.replace')],
    cancelId: 0,
  });
  return response === 1;
}
