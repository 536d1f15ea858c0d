import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app, Menu } from 'electron';
import { z } from 'zod';
import { serveAgent, serverArguments } from './agent-server';
import { handleEditorScheme, registerEditorScheme } from './editor-address';
import { EditorWindow } from './editor-window';
import { handleRequests } from './handle-requests';
import { lockDownContents, lockDownSession } from './lock-down';

/** Lists the files in `argv`. In an unpackaged app, the first argument is the app's own folder. */
function projectsNamedIn(argv: readonly string[]): string[] {
  const names = argv.slice(1).filter((argument) => !argument.startsWith('-'));
  // Linux desktops may pass a file as a URL.
  return names
    .slice(process.defaultApp ? 1 : 0)
    .map((name) => (name.startsWith('file:///') ? fileURLToPath(name) : resolve(name)));
}

/**
 * Shows each project in the window that has it open, or else in a free or a new window. With no paths, it shows the
 * app.
 */
function openProjects(paths: readonly string[]): void {
  const free = [...EditorWindow.all].filter(({ isFree }) => isFree);
  for (const path of new Set(paths)) {
    const holder = EditorWindow.holding(path);
    const editor = holder ?? free.shift() ?? new EditorWindow();
    if (!holder) editor.open(path);
    editor.reveal();
  }
  if (paths.length === 0) ([...EditorWindow.all].at(-1) ?? new EditorWindow()).reveal();
}

/**
 * On Linux and macOS, Electron splits what a second instance sends at zero bytes and trims white space from the parts.
 * If that shortens it, the running app is taken for hung and killed. Base64 has neither kind of byte.
 */
function handoverOf(paths: readonly string[]): { paths: string } {
  return { paths: Buffer.from(JSON.stringify(paths)).toString('base64') };
}

function pathsIn(handover: unknown): string[] {
  const { data } = z.object({ paths: z.base64() }).safeParse(handover);
  return data ? z.array(z.string()).parse(JSON.parse(Buffer.from(data.paths, 'base64').toString())) : [];
}

async function start(launchPaths: string[]): Promise<void> {
  // macOS names the files that launched the app in events, before it is ready.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    if (app.isReady()) openProjects([path]);
    else launchPaths.push(path);
  });
  app.on('second-instance', (_event, _argv, _folder, handover) => {
    void app.whenReady().then(() => openProjects(pathsIn(handover)));
  });
  app.on('window-all-closed', () => {
    if (process.platform !== 'darwin') app.quit();
  });
  app.on('before-quit', () => {
    EditorWindow.quitting = true;
  });
  app.on('session-created', lockDownSession);
  app.on('web-contents-created', (_event, contents) => lockDownContents(contents));
  registerEditorScheme();
  Menu.setApplicationMenu(null);

  await app.whenReady();
  handleEditorScheme();
  handleRequests();
  openProjects(launchPaths);
  app.on('activate', () => openProjects([]));
}

const paths = projectsNamedIn(process.argv);
const serverArgs = serverArguments(process.argv);
if (serverArgs) void serveAgent(serverArgs);
else if (app.requestSingleInstanceLock(handoverOf(paths))) void start(paths);
else app.quit();
