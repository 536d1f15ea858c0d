import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import type { Granted } from '../schemas/bridge';

/** The paths that the user chose in one window. Its page can reach these and no others. */
export class Grants {
  readonly #paths = new Map<string, string>();

  grant(path: string): Granted {
    const handle = randomUUID();
    this.#paths.set(handle, path);
    return { handle, name: basename(path), location: path };
  }

  grantIfAny(path: string | undefined): Granted | undefined {
    return path ? this.grant(path) : undefined;
  }

  pathOf(handle: string): string {
    const path = this.#paths.get(handle);
    if (path === undefined) throw new Error('The page used a handle that it was never given.');
    return path;
  }
}
