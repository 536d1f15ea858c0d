import { desktop } from './desktop';
import { disk } from './disk';

interface Named {
  name: string;
}

export const files = {
  ...disk,
  ...desktop,
  'files.open': 'Open…',
  'files.open-recent': 'Open recent…',
  'files.save': 'Save',
  'files.save-as': 'Save as…',
  'files.close': 'Close project',
  'files.new-window': 'New window',
  'files.drop': 'Drop a design document to import it, or a project to open it',
  'files.untitled': 'Untitled',
  'files.recent': 'Recent projects',
  'files.recent.none': 'Projects that you open or save will be listed here.',
  'files.forget': ({ name }: Named) => `Remove ${name} from this list`,

  'files.unsaved': ({ name }: Named) => `Save your changes to ${name}?`,
  'files.unsaved.hint': 'Changes that you do not save are lost.',
  'files.dont-save': 'Don’t save',

  'files.reloaded': ({ name }: Named) => `${name} changed on disk, and was reloaded.`,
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
    `Septet ended before ${name} was saved. Your changes up to ${time} were kept.`,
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
};
