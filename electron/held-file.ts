import { realpathSync, unwatchFile, watchFile } from 'node:fs';

/** Polling sees a file that git or Perforce replaces, and works on a network drive, where change events do not. */
const POLL_MS = 500;

/** The canonical path, which is the same through any symlink or letter case. */
function identityOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}

/** The project file that a window has open, watched until it is released. */
export class HeldFile {
  constructor(
    readonly path: string,
    private readonly onChange: () => void,
  ) {
    watchFile(path, { interval: POLL_MS, persistent: false }, onChange);
  }

  is(path: string): boolean {
    return identityOf(path) === identityOf(this.path);
  }

  release(): void {
    unwatchFile(this.path, this.onChange);
  }
}
