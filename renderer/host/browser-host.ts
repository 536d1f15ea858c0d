import { message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import { MAX_FILE_BYTES, type NamedBytes, type OutputFile } from '../../schemas/files';
import { folderOfEntry, folderOfFiles } from './browser-folder';
import { browserRecovery } from './browser-recovery';
import type { Host, ProjectFiles, StoredProject } from './host-interface';

/** Opens the browser's file dialog and returns the chosen files. */
function chooseFiles(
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
    throw new UserError(message('disk.too-large', { path, megabytes: MAX_FILE_BYTES / 2 ** 20 }));
  }
  try {
    return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    throw new UserError(message('disk.not-a-file', { path }));
  }
}

/** Safari reads the object URL after the click has returned, so it cannot be revoked at once. */
const REVOKE_URL_DELAY_MS = 60_000;

function download({ name, contents }: OutputFile): string {
  const part = typeof contents === 'string' ? contents : new Uint8Array(contents);
  const href = URL.createObjectURL(new Blob([part], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_URL_DELAY_MS);
  return name;
}

interface PickerOptions {
  readonly suggestedName?: string;
  readonly types: readonly { readonly accept: Readonly<Record<string, readonly string[]>> }[];
}

declare global {
  interface Window {
    showOpenFilePicker?(options: PickerOptions): Promise<[FileSystemFileHandle]>;
    showSaveFilePicker?(options: PickerOptions): Promise<FileSystemFileHandle>;
  }
  interface FileSystemFileHandle {
    requestPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
  }
}

const types = [{ accept: { 'application/json': ['.json'] } }];

/** A project file that is held in memory. Saving it downloads a new copy. */
function inMemoryProject(name: string, first: Uint8Array = new Uint8Array()): StoredProject {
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
  return file ? inMemoryProject(file.name, (await namedBytesOf(file)).bytes) : undefined;
}

const handles = new WeakMap<StoredProject, FileSystemFileHandle>();
let heldHandle: FileSystemFileHandle | undefined;

/** A project file that is saved in place. The browser writes a temporary file and swaps it in on `close`. */
function fileHandleProject(handle: FileSystemFileHandle): StoredProject {
  const path = handle.name;
  const throwUserError = (error: unknown): never => {
    const code = error instanceof Error ? error.name : String(error);
    if (code === 'NotFoundError') throw new UserError(message('disk.missing', { path }));
    if (code === 'QuotaExceededError') throw new UserError(message('disk.full', { path }));
    if (code === 'NotAllowedError') throw new UserError(message('disk.cannot-write', { path }));
    if (code === 'NoModificationAllowedError') throw new UserError(message('disk.read-only', { path }));
    throw new UserError(message('disk.failed', { path, code }));
  };
  const write = async (text: string): Promise<void> => {
    const stream = await handle.createWritable();
    await stream.write(text);
    await stream.close();
  };
  const file: StoredProject = {
    name: handle.name,
    read: async () => (await namedBytesOf(await handle.getFile().catch(throwUserError))).bytes,
    write: (text) => write(text).catch(throwUserError),
  };
  handles.set(file, handle);
  return file;
}

function ignoreAbort(error: unknown): undefined {
  if (error instanceof DOMException && error.name === 'AbortError') return undefined;
  throw error;
}

/** Chromium saves in place. Other browsers, and automated ones, have no usable pickers, so they upload and download. */
const browserProjects: ProjectFiles = {
  async pick() {
    if (!window.showOpenFilePicker || navigator.webdriver) return copyOf((await chooseFiles({ accept: '.json' }))[0]);
    return window.showOpenFilePicker({ types }).then(([handle]) => fileHandleProject(handle), ignoreAbort);
  },
  async pickDestination(suggestedName) {
    if (!window.showSaveFilePicker || navigator.webdriver) return inMemoryProject(suggestedName);
    return window.showSaveFilePicker({ suggestedName, types }).then(fileHandleProject, ignoreAbort);
  },
  ofDrop: (item) => copyOf(item.getAsFile()),
  async hold(file) {
    heldHandle = file && handles.get(file);
  },
  onChange(listener) {
    window.addEventListener('focus', listener);
    return () => window.removeEventListener('focus', listener);
  },
};

function askBeforeLeaving(event: BeforeUnloadEvent): void {
  event.preventDefault();
}

export const browserHost: Host = {
  projects: browserProjects,
  recovery: browserRecovery({
    held: () => heldHandle,
    async reopen(handle) {
      const permission = await handle.requestPermission({ mode: 'readwrite' });
      return permission === 'granted' ? fileHandleProject(handle) : undefined;
    },
  }),
  async pickFiles({ extensions, multiple = false }) {
    const accept = extensions.map((extension) => `.${extension}`).join(',');
    return Promise.all((await chooseFiles({ accept, multiple })).map(namedBytesOf));
  },
  pickFolder: async () => folderOfFiles(await chooseFiles({ webkitdirectory: true })),
  folderOfDrop: async (item) => folderOfEntry(item.webkitGetAsEntry()),
  saveFile: async (file) => download(file),
  async saveFolder(name, files) {
    const { strToU8, zipSync } = await import('fflate');
    const entries = files.map(({ name, contents }) => [
      name,
      typeof contents === 'string' ? strToU8(contents) : contents,
    ]);
    return download({ name: `${name}.zip`, contents: zipSync(Object.fromEntries(entries)) });
  },
  showState({ title, unsaved }) {
    document.title = title;
    if (unsaved) window.addEventListener('beforeunload', askBeforeLeaving);
    else window.removeEventListener('beforeunload', askBeforeLeaving);
  },
  async setFullScreen(on) {
    if (on) await document.documentElement.requestFullscreen();
    else if (document.fullscreenElement) await document.exitFullscreen();
  },
};
