import { type Unzipped, unzipSync, zipSync } from 'fflate';
import { DOCUMENT_LIMITS } from '../../../core/import/limits';
import { message } from '../../../messages/translator';
import { UserError } from '../../../messages/user-error';
import type { NamedBytes } from '../../../schemas/files';

const MAX_PARTS = 50_000;
/** The parts that hold text. Pictures, however large, are never unpacked. */
const TEXT_PART = /^(?!.*(?:charts|media|embeddings|pivot\w+|externalLinks)\/).*\.(?:xml|rels)$/i;

export function damagedFileError(name: string): UserError {
  return new UserError(message('import.damaged', { name }));
}

function unzip(
  { name, bytes }: NamedBytes,
  filter: (part: { name: string; size: number; originalSize: number }) => boolean,
): Unzipped {
  let parts = 0;
  try {
    return unzipSync(bytes, {
      filter: (part) => {
        if (++parts > MAX_PARTS) throw damagedFileError(name);
        return filter(part);
      },
    });
  } catch (error) {
    throw error instanceof UserError ? error : damagedFileError(name);
  }
}

/** The names in a zip archive, read without unpacking anything. */
export function partNames(file: NamedBytes): string[] {
  const names: string[] = [];
  unzip(file, ({ name }) => {
    names.push(name);
    return false;
  });
  return names;
}

/**
 * The text parts of a Word or Excel file. The sizes that the archive states are checked before anything is unpacked,
 * and no part is unpacked past its stated size.
 */
export function textParts(file: NamedBytes): Unzipped {
  let total = 0;
  unzip(file, ({ name, size, originalSize }) => {
    if (!TEXT_PART.test(name)) return false;
    if (size > originalSize * 1.1 + 256) throw damagedFileError(file.name);
    total += originalSize;
    return false;
  });
  if (total > DOCUMENT_LIMITS.markupMegabytes * 2 ** 20) {
    throw new UserError(
      message('import.too-large-unpacked', { name: file.name, megabytes: DOCUMENT_LIMITS.markupMegabytes }),
    );
  }
  return unzip(file, ({ name }) => TEXT_PART.test(name));
}

/** Zips the checked parts again, for libraries that would otherwise unpack the original without a size limit. */
export function repack(parts: Unzipped): ArrayBuffer {
  return new Uint8Array(zipSync(parts, { level: 0 })).buffer;
}
