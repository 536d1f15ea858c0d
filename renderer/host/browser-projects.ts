import { Refusal } from '../../messages/refusal';
import { message } from '../../messages/translator';
import { chooseFiles, download, namedBytesOf } from './browser-files';
import type { ProjectFiles, StoredProject } from './host-interface';

interface PickerOptions {
  readonly suggestedName?: string;
  readonly types: readonly { readonly accept: Readonly<Record<string, readonly string[]>> }[];
}

declare global {
  interface Window {
    showOpenFilePicker?(options: PickerOptions): Promise<[FileSystemFileHandle]>;
    showSaveFilePicker?(options: PickerOptions): Promise<FileSystemFileHandle>;
  }
}

const types = [{ accept: { 'application/json': ['.json'] } }];

/** A project file that is held in memory. Saving it downloads a new copy. */
function copied(name: string, first: Uint8Array = new Uint8Array()): StoredProject {
  let bytes = first;
  return {
    name,
    read: async () => bytes,
    async write(text) {
      download({ name, contents: text });
      bytes = new TextEncoder().encode(text);
    },
  };
}

async function copyOf(file: File | null | undefined): Promise<StoredProject | undefined> {
  return file ? copied(file.name, (await namedBytesOf(file)).bytes) : undefined;
}

/** A project file that is saved in place. The browser writes a temporary file and swaps it in on `close`. */
function inPlace(handle: FileSystemFileHandle): StoredProject {
  const path = handle.name;
  const throwUserError = (error: unknown): never => {
    const code = error instanceof Error ? error.name : String(error);
    if (code === 'NotFoundError') throw new Refusal(message('disk.missing', { path }));
    if (code === 'QuotaExceededError') throw new Refusal(message('disk.full', { path }));
    if (code === 'NotAllowedError') throw new Refusal(message('disk.cannot-write', { path }));
    if (code === 'NoModificationAllowedError') throw new Refusal(message('disk.read-only', { path }));
    throw new Refusal(message('disk.failed', { path, code }));
  };
  const write = async (text: string): Promise<void> => {
    const stream = await handle.createWritable();
    await stream.write(text);
    await stream.close();
  };
  return {
    name: handle.name,
    read: async () => (await namedBytesOf(await handle.getFile().catch(throwUserError))).bytes,
    write: (text) => write(text).catch(throwUserError),
  };
}

function cancelled(error: unknown): undefined {
  if (error instanceof DOMException && error.name === 'AbortError') return undefined;
  throw error;
}

/** Chromium saves in place. Other browsers, and automated ones, have no usable pickers, so they upload and download. */
export const browserProjects: ProjectFiles = {
  async pick() {
    if (!window.showOpenFilePicker || navigator.webdriver) return copyOf((await chooseFiles({ accept: '.json' }))[0]);
    return window.showOpenFilePicker({ types }).then(([handle]) => inPlace(handle), cancelled);
  },
  async pickDestination(suggestedName) {
    if (!window.showSaveFilePicker || navigator.webdriver) return copied(suggestedName);
    return window.showSaveFilePicker({ suggestedName, types }).then(inPlace, cancelled);
  },
  ofDrop: (item) => copyOf(item.getAsFile()),
  hold: async () => undefined,
  onChange(listener) {
    window.addEventListener('focus', listener);
    return () => window.removeEventListener('focus', listener);
  },
};
