import type { AtPath, Named } from './parameters';

export const files = {
  'disk.missing': ({ path }: AtPath) => `There is no file at ${path}.`,
  'disk.folder-missing': ({ path }: AtPath) => `Cannot save ${path}: its folder is not there.`,
  'disk.is-folder': ({ path }: AtPath) => `${path} is a folder, not a file.`,
  'disk.not-a-file': ({ path }: AtPath) => `${path} is not a file that can be read.`,
  'disk.cannot-read': ({ path }: AtPath) => `You do not have permission to read ${path}.`,
  'disk.cannot-write': ({ path }: AtPath) => `Cannot save ${path}: you do not have permission to write there.`,
  'disk.read-only': ({ path }: AtPath) =>
    `Cannot save ${path}: it is read-only. If it is in Perforce, check it out first.`,
  'disk.full': ({ path }: AtPath) => `Cannot save ${path}: the disk is full. The file is as it was.`,
  'disk.busy': ({ path }: AtPath) => `Another program is using ${path}. Close it there and try again.`,
  'disk.too-large': ({ path, megabytes }: AtPath & { megabytes: number }) =>
    `${path} is larger than ${megabytes} MB, the most that Septet reads.`,
  'disk.outside': ({ path }: AtPath) => `${path} is outside the chosen folder.`,
  'disk.failed': ({ path, code }: AtPath & { code: string }) => `The system could not read or write ${path} (${code}).`,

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

  'files.open': 'Open…',
  'files.open-recent': 'Open recent…',
  'files.save': 'Save',
  'files.save-as': 'Save as…',
  'files.close': 'Close project',
  'files.new-window': 'New window',
  'files.drop': 'Drop a design document to import it, a project to open it, or a game’s folder to scan it',
  'files.untitled': 'Untitled',
  'files.recent': 'Recent projects',
  'files.recent.none': 'Projects that you open or save will be listed here.',
  'files.forget': ({ name }: Named) => `Remove ${name} from this list`,

  'files.unsaved': ({ name }: Named) => `Save your changes to ${name}?`,
  'files.unsaved.hint': 'Changes that you do not save are lost.',
  'files.dont-save': 'Don’t save',

  'files.reloaded': ({ name }: Named) => `${name} changed on disk, and was reloaded.`,
  'files.reloaded.in-dialog': 'The project file changed while this was open. Look again before you go on.',
  'files.gone.card': ({ id }: { id: string }) => `Nothing was changed: ${id} was deleted from the file meanwhile.`,
  'files.gone.finding': ({ id }: { id: string }) =>
    `Nothing was waived: the file changed, and ${id} no longer has that open problem.`,
  'files.gone.decision': 'Nothing was recorded: the file changed, and that decision no longer fits the review.',
  'files.gone.conflicts': 'Nothing was changed: the conflicts were resolved in the file meanwhile.',
  'files.gone.implied': 'Nothing was added: the file changed, and no implied value is missing any more.',
  'files.gone.merge': 'Nothing was merged: the file changed again while the preview was open.',
  'files.changed': ({ name }: Named) => `${name} has changed on disk`,
  'files.changed.saving': 'It was changed outside this window. If you replace it, those changes are lost.',
  'files.changed.editing': ({ name }: Named) =>
    `${name} has changed on disk, and you have unsaved changes of your own.`,
  'files.merge': 'Merge…',
  'files.take-theirs': 'Reload',
  'files.take-theirs.question': 'Reload the file?',
  'files.take-theirs.hint': 'Your unsaved changes will be lost.',
  'files.missing': ({ name }: Named) =>
    `${name} has been moved or deleted. The project is still here: save it to keep it.`,
  'files.unreadable': ({ name, reason }: Named & { reason: string }) =>
    `${name} has changed on disk and cannot be read, so this window keeps its own version. ${reason}`,

  'files.recoverable': ({ name, time }: Named & { time: string }) =>
    `Septet closed before ${name} was saved. Your changes up to ${time} were kept.`,
  'files.recoverable.in-part': ({ name }: Named) =>
    `Septet closed before ${name} was saved. Its recovery copy is damaged, so only the changes before the damage can be restored.`,
  'files.restored.in-part': ({ name }: Named) =>
    `Only a part of your changes to ${name} was restored, because the recovery copy is damaged. It is kept until you discard it.`,
  'files.journal-unusable': ({ name }: Named) =>
    `Nothing was restored: the recovery copy of ${name} is damaged from its start. It is kept until you discard it.`,
  'files.journal-missing':
    'That recovery copy is no longer there. It may have been restored or discarded in another tab.',
  'files.restore': 'Restore',
  'files.discard': 'Discard',
  'files.discard.question': ({ name }: Named) => `Discard the unsaved changes to ${name}?`,
  'files.discard.hint': 'They cannot be brought back.',
  'files.journal-failed':
    'Septet cannot write its recovery copy, so a crash would lose your unsaved changes. The disk may be full. Save often.',

  'files.serve.summary': 'Serve the editor to a browser on this machine',
  'files.serve.port': 'The port on 127.0.0.1; 0 takes any free one',
  'files.serve.running': ({ url }: { url: string }) => `Septet is at ${url} (Ctrl+C stops it)`,
  'files.serve.bad-port': ({ port }: { port: string }) => `--port takes a whole number from 0 to 65535, not "${port}".`,
  'files.serve.port-refused': ({ port, code }: { port: number; code: string }) =>
    `Port ${port} ${code === 'EADDRINUSE' ? 'is in use' : `cannot be used (${code})`}. Choose another with --port.`,
  'files.serve.not-built': 'The editor has not been built. Run: npm run build',
  'files.one-project': ({ names }: { names: readonly string[] }) =>
    `A window holds one project, so these were not opened: ${names.join(', ')}.`,
};
