import { Refusal } from '../../messages/refusal';
import { message } from '../../messages/translator';
import { MAX_FILE_BYTES, type NamedBytes, type OutputFile } from '../../schemas/named-bytes';

/** Opens the browser's file dialog and returns the chosen files. */
export function chooseFiles(
  options: Partial<Pick<HTMLInputElement, 'accept' | 'multiple' | 'webkitdirectory'>>,
): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file' }, options);
  return new Promise((resolve) => {
    input.addEventListener('change', () => resolve([...(input.files ?? [])]));
    input.addEventListener('cancel', () => resolve([]));
    input.click();
  });
}

export async function namedBytesOf(file: File): Promise<NamedBytes> {
  const path = file.name;
  if (file.size > MAX_FILE_BYTES) {
    throw new Refusal(message('disk.too-large', { path, megabytes: MAX_FILE_BYTES / 2 ** 20 }));
  }
  try {
    return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    throw new Refusal(message('disk.not-a-file', { path }));
  }
}

/** Safari reads the object URL after the click has returned, so it cannot be revoked at once. */
const KEEP_ADDRESS_MS = 60_000;

export function download({ name, contents }: OutputFile): string {
  const part = typeof contents === 'string' ? contents : new Uint8Array(contents);
  const href = URL.createObjectURL(new Blob([part], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_ADDRESS_MS);
  return name;
}
