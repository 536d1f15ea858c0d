import { app, Menu } from 'electron';
import { z } from 'zod';
import { answerRequests } from './answer-requests';
import { handleEditorScheme, registerEditorScheme } from './editor-address';
import { EditorWindow } from './editor-window';
import { lockDownContents, lockDownSession } from './lock-down';
import { openProjects, projectsNamedIn } from './open-projects';

async function start(launchPaths: string[]): Promise<void> {
  // macOS names the files that launched the app in events, before it is ready.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    if (app.isReady()) openProjects([path]);
    else launchPaths.push(path);
  });
  app.on('second-instance', (_event, _argv, _folder, paths) => {
    void app.whenReady().then(() => openProjects(z.array(z.string()).catch([]).parse(paths)));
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
  answerRequests();
  openProjects(launchPaths);
  app.on('activate', () => openProjects([]));
}

const paths = projectsNamedIn(process.argv);
if (app.requestSingleInstanceLock(paths)) void start(paths);
else app.quit();
