import { basename, extname } from 'node:path';
import { type FileFilter, type IpcMainInvokeEvent, ipcMain } from 'electron';
import { z } from 'zod';
import { existingIn, listFiles, pathInside, saveFolder } from '../disk/folder';
import { discardJournal, listJournals, readJournal } from '../disk/journal';
import { readFile, readRange } from '../disk/read-file';
import { saveFile } from '../disk/save-file';
import { type Message, message } from '../messages/translator';
import { UserError } from '../messages/user-error';
import { type IpcResult, REQUESTS, type Replies, type RequestName, type Requests } from '../schemas/bridge';
import { CHANNELS } from '../schemas/channels';
import { PROJECT_EXTENSION } from '../schemas/project';
import { ownProgram } from './agent-server';
import { chooseToOpen, chooseToSave, mayReplace } from './dialogs';
import { isEditorAddress } from './editor-address';
import { EditorWindow } from './editor-window';
import { addRecentPath, journalFolder, recentPaths, removeRecentPath } from './user-data';

/** The main process has one handler for each request that a page can send. */
type RequestHandlers = {
  [Name in RequestName]: (editor: EditorWindow, request: Requests[Name]) => Replies[Name] | Promise<Replies[Name]>;
};

/** These handlers read documents and source code, and save exports. */
const fileHandlers = {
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
  readInFolder: ({ grants }, { handle, path, range }) => readRange(pathInside(grants.pathOf(handle), path), range),
} satisfies Partial<RequestHandlers>;

/** The dialogs of macOS know only the last part of an extension. */
function filtersFor({ t }: EditorWindow): FileFilter[] {
  return [{ name: t('files.project-files'), extensions: ['json'] }];
}

/** Two windows on one file would each save over the other's work. */
function unsharedPath(editor: EditorWindow, handle: string): string {
  const path = editor.grants.pathOf(handle);
  const holder = EditorWindow.holding(path);
  if (holder && holder !== editor) throw new UserError(message('files.open-elsewhere', { name: basename(path) }));
  return path;
}

const projectHandlers = {
  async pickProject(editor) {
    const [path] = await chooseToOpen(editor, { filters: filtersFor(editor), properties: ['openFile'] });
    return editor.grants.grantIfAny(path);
  },
  async pickProjectDestination(editor, name) {
    return editor.grants.grantIfAny(await chooseToSave(editor, name, PROJECT_EXTENSION, filtersFor(editor)));
  },
  launchProject: (editor) => editor.grants.grantIfAny(editor.takeLaunchPath()),
  recentProjects: ({ grants }) => recentPaths().map((path) => grants.grant(path)),
  forgetProject: ({ grants }, handle) => removeRecentPath(grants.pathOf(handle)),
  readProject: ({ grants }, handle) => readFile(grants.pathOf(handle)),
  writeProject: (editor, { handle, text }) => saveFile(unsharedPath(editor, handle), text),
  holdProject(editor, handle) {
    const path = handle && unsharedPath(editor, handle);
    editor.hold(path);
    if (path) addRecentPath(path);
  },
} satisfies Partial<RequestHandlers>;

const journalHandlers = {
  startJournal: ({ journal, held }, { title, entries }) => journal.start({ title, path: held?.path }, entries),
  extendJournal: ({ journal }, entry) => journal.extend(entry),
  clearJournal: ({ journal }) => journal.clear(),
  /** Only one instance of the app runs, so a journal that none of its windows owns is left from a crash. */
  async leftJournals() {
    const journals = await listJournals(journalFolder());
    return journals.filter(({ id }) => ![...EditorWindow.all].some(({ journal }) => journal.id === id));
  },
  async readJournal({ grants }, id) {
    const { path, entries } = await readJournal(journalFolder(), id);
    return { entries, file: grants.grantIfAny(path) };
  },
  discardJournal: (_editor, id) => discardJournal(journalFolder(), id),
} satisfies Partial<RequestHandlers>;

const windowHandlers = {
  showState: (editor, state) => editor.showState(state),
  showMenus: (editor, menus) => editor.showMenus(menus),
  setFullScreen: ({ window }, on) => window.setFullScreen(on),
  newWindow: () => void new EditorWindow(),
  ownProgram,
  answerClose: (editor, mayClose) => editor.answerClose(mayClose),
} satisfies Partial<RequestHandlers>;

const HANDLERS: RequestHandlers = { ...fileHandlers, ...projectHandlers, ...journalHandlers, ...windowHandlers };
const SCHEMAS: { [Name in RequestName]: z.ZodType<Requests[Name]> } = REQUESTS;
const nameSchema = z.object(REQUESTS).keyof();

function dispatch<Name extends RequestName>(editor: EditorWindow, name: Name, request: unknown): unknown {
  return HANDLERS[name](editor, SCHEMAS[name].parse(request));
}

function senderOf({ sender, senderFrame }: IpcMainInvokeEvent): EditorWindow {
  const editor = [...EditorWindow.all].find(({ window }) => window.webContents === sender);
  if (editor && senderFrame === sender.mainFrame && isEditorAddress(senderFrame.url)) return editor;
  throw new Error('Only the editor may send requests.');
}

function handle(channel: string, reply: (editor: EditorWindow, ...sent: unknown[]) => unknown): void {
  ipcMain.handle(channel, async (event, ...sent): Promise<IpcResult<unknown, Message>> => {
    try {
      return { value: await reply(senderOf(event), ...sent) };
    } catch (error) {
      if (error instanceof UserError) return { error: error.reason };
      throw error;
    }
  });
}

/** Handles every message from a page, after checking its sender and validating it against its schema. */
export function handleRequests(): void {
  handle(CHANNELS.request, (editor, name, request) => dispatch(editor, nameSchema.parse(name), request));
  handle(CHANNELS.drop, (editor, path) => editor.grants.grantIfAny(z.string().parse(path)));
}
