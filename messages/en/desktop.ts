export const desktop = {
  'files.menu.cut': 'Cut',
  'files.menu.copy': 'Copy',
  'files.menu.paste': 'Paste',
  'files.menu.quit': 'Quit',
  'files.menu.window': 'Window',
  'files.menu.zoomIn': 'Larger text',
  'files.menu.zoomOut': 'Smaller text',
  'files.menu.resetZoom': 'Normal text',
  'files.menu.togglefullscreen': 'Full screen',
  'files.all-files': 'All files',
  'files.project-files': 'Septet projects',
  'files.replace-question': ({ count }: { count: number }) =>
    count === 1 ? 'This file is already there. Replace it?' : `${count} files are already there. Replace them?`,
  'files.replace': 'Replace',
  'files.cancel': 'Cancel',
  'files.open-elsewhere': ({ name }: { name: string }) =>
    `${name} is open in another window. Work on it there, or close it there first.`,
};
