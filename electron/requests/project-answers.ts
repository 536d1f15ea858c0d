import { basename } from 'node:path';
import type { FileFilter } from 'electron';
import { readFile } from '../../disk/read-file';
import { saveFile } from '../../disk/save-file';
import { Refusal } from '../../messages/refusal';
import { message } from '../../messages/translator';
import { PROJECT_EXTENSION } from '../../schemas/project';
import { chooseToOpen, chooseToSave } from '../dialogs';
import { EditorWindow } from '../editor-window';
import { forgetPath, recentPaths, rememberPath } from '../recent-paths';
import type { Answers } from './answers';

/** The dialogs of macOS know only the last part of an extension. */
function filtersFor({ t }: EditorWindow): FileFilter[] {
  return [{ name: t('files.project-files'), extensions: ['json'] }];
}

/** Two windows on one file would each save over the other's work. */
function unsharedPath(editor: EditorWindow, handle: string): string {
  const path = editor.grants.pathOf(handle);
  const holder = EditorWindow.holding(path);
  if (holder && holder !== editor) throw new Refusal(message('files.open-elsewhere', { name: basename(path) }));
  return path;
}

export const projectAnswers = {
  async pickProject(editor) {
    const [path] = await chooseToOpen(editor, { filters: filtersFor(editor), properties: ['openFile'] });
    return editor.grants.grantIfAny(path);
  },
  async pickProjectDestination(editor, name) {
    return editor.grants.grantIfAny(await chooseToSave(editor, name, PROJECT_EXTENSION, filtersFor(editor)));
  },
  launchProject: (editor) => editor.grants.grantIfAny(editor.takeLaunchPath()),
  recentProjects: ({ grants }) => recentPaths().map((path) => grants.grant(path)),
  forgetProject: ({ grants }, handle) => forgetPath(grants.pathOf(handle)),
  readProject: ({ grants }, handle) => readFile(grants.pathOf(handle)),
  writeProject: (editor, { handle, text }) => saveFile(unsharedPath(editor, handle), text),
  holdProject(editor, handle) {
    const path = handle && unsharedPath(editor, handle);
    editor.hold(path);
    if (path) rememberPath(path);
  },
} satisfies Partial<Answers>;
