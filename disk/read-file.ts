import { type FileHandle, open } from 'node:fs/promises';
import { message } from '../messages/translator';
import { UserError } from '../messages/user-error';
import { type ByteRange, MAX_FILE_BYTES } from '../schemas/files';
import { diskError } from './disk-error';

/** Reads a file. Throws a `UserError` if it is missing, unreadable or larger than `limit`. */
export async function readFile(path: string, limit = MAX_FILE_BYTES): Promise<Uint8Array<ArrayBuffer>> {
  const tooLarge = (): UserError => new UserError(message('disk.too-large', { path, megabytes: limit / 2 ** 20 }));
  try {
    const file = await open(path);
    try {
      const stats = await file.stat();
      if (stats.size > limit) throw tooLarge();
      const bytes = await (stats.isFile() ? file.readFile() : readPipe(file, limit));
      if (bytes.length > limit) throw tooLarge();
      // A small Buffer is a view of a shared pool, which must not reach a parser or another process.
      return new Uint8Array(bytes);
    } finally {
      await file.close();
    }
  } catch (error) {
    throw diskError(error, path, 'read');
  }
}

/** A pipe has no size, and may have no end. */
async function readPipe(file: FileHandle, limit: number): Promise<Buffer> {
  return Buffer.concat(await file.createReadStream({ end: limit }).toArray());
}

/** Reads a part of a file, or less where the file ends sooner. */
export async function readRange(path: string, { offset, length }: ByteRange): Promise<Uint8Array<ArrayBuffer>> {
  try {
    const file = await open(path);
    try {
      const { size } = await file.stat();
      const bytes = new Uint8Array(Math.max(0, Math.min(length, size - offset)));
      let filled = 0;
      while (filled < bytes.length) {
        const { bytesRead } = await file.read(bytes, filled, bytes.length - filled, offset + filled);
        if (bytesRead === 0) return bytes.slice(0, filled);
        filled += bytesRead;
      }
      return bytes;
    } finally {
      await file.close();
    }
  } catch (error) {
    throw diskError(error, path, 'read');
  }
}
