import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { EditorWindow } from './editor-window';

/** Lists the files in `argv`. In an unpackaged app, the first argument is the app's own folder. */
export function projectsNamedIn(argv: readonly string[]): string[] {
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
export function openProjects(paths: readonly string[]): void {
  const free = [...EditorWindow.all].filter(({ isFree }) => isFree);
  for (const path of new Set(paths)) {
    const holder = EditorWindow.holding(path);
    const editor = holder ?? free.shift() ?? new EditorWindow();
    if (!holder) editor.open(path);
    editor.reveal();
  }
  if (paths.length === 0) ([...EditorWindow.all].at(-1) ?? new EditorWindow()).reveal();
}
