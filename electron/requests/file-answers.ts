import { basename, extname } from 'node:path';
import { listFiles } from '../../disk/list-files';
import { pathInside } from '../../disk/path-inside';
import { readFile } from '../../disk/read-file';
import { saveFile } from '../../disk/save-file';
import { existingIn, saveFolder } from '../../disk/save-folder';
import { chooseToOpen, chooseToSave, mayReplace } from '../dialogs';
import type { Answers } from './answers';

/** These handlers read documents and source code, and save exports. */
export const fileAnswers = {
  async pickFiles(editor, { label, extensions, multiple }) {
    const paths = await chooseToOpen(editor, {
      filters: [
        { name: label, extensions: [...extensions] },
        { name: editor.t('files.all-files'), extensions: ['*'] },
      ],
      properties: multiple ? ['openFile', 'multiSelections'] : ['openFile'],
    });
    return Promise.all(paths.map(async (path) => ({ name: basename(path), bytes: await readFile(path) })));
  },
  async saveFile(editor, { name, contents }) {
    const extension = extname(name).slice(1);
    const filters = extension ? [{ name: extension.toUpperCase(), extensions: [extension] }] : [];
    const path = await chooseToSave(editor, name, extname(name), filters);
    if (path === undefined) return undefined;
    await saveFile(path, contents);
    return basename(path);
  },
  async saveFolder(editor, files) {
    const [folder] = await chooseToOpen(editor, { properties: ['openDirectory', 'createDirectory'] });
    if (folder === undefined) return undefined;
    const existing = existingIn(folder, files);
    if (existing.length > 0 && !(await mayReplace(editor, existing))) return undefined;
    await saveFolder(folder, files);
    return basename(folder);
  },
  async pickFolder(editor) {
    const [folder] = await chooseToOpen(editor, { properties: ['openDirectory'] });
    return editor.grants.grantIfAny(folder);
  },
  listFolder: ({ grants }, { handle, query }) => listFiles(grants.pathOf(handle), query),
  readInFolder: ({ grants }, { handle, path }) => readFile(pathInside(grants.pathOf(handle), path)),
} satisfies Partial<Answers>;
