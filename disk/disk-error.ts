import { message } from '../messages/translator';
import { UserError } from '../messages/user-error';
import { own } from '../schemas/json';

/** The system's error code, such as `ENOENT`. */
export function errorCodeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

/**
 * Windows refuses to replace a file that another program has open, as Excel does, with the code for a lack of permission.
 * A folder that may not be written to fails earlier, when the temporary file is made.
 */
function isHeldOnWindows(error: unknown): boolean {
  return process.platform === 'win32' && errorCodeOf(error) === 'EPERM' && own(error, 'syscall') === 'rename';
}

/** Turns a file system error into a `UserError`. Any other error is returned unchanged. */
export function diskError(error: unknown, path: string, doing: 'read' | 'save'): unknown {
  const code = isHeldOnWindows(error) ? 'EBUSY' : errorCodeOf(error);
  switch (code) {
    case undefined:
      return error;
    case 'ENOENT':
    case 'ENOTDIR':
      return new UserError(message(doing === 'read' ? 'disk.missing' : 'disk.folder-missing', { path }));
    case 'EISDIR':
      return new UserError(message('disk.is-folder', { path }));
    case 'EACCES':
    case 'EPERM':
    case 'EROFS':
      return new UserError(message(doing === 'read' ? 'disk.cannot-read' : 'disk.cannot-write', { path }));
    case 'ENOSPC':
    case 'EDQUOT':
    case 'EFBIG':
      return new UserError(message('disk.full', { path }));
    case 'EBUSY':
      return new UserError(message('disk.busy', { path }));
    default:
      return new UserError(message('disk.failed', { path, code }));
  }
}
