import type { LeftJournal, WindowState } from '../../schemas/bridge';
import type { FileChoice, FileQuery, Listing } from '../../schemas/file-query';
import type { Menu } from '../../schemas/menu';
import type { NamedBytes, OutputFile } from '../../schemas/named-bytes';

export type StopListening = () => void;

/** A project file that the user chose. */
export interface StoredProject {
  readonly name: string;
  readonly location?: string;
  read(): Promise<Uint8Array>;
  write(text: string): Promise<void>;
}

export interface Folder {
  readonly name: string;
  list(query: FileQuery): Promise<Listing>;
  read(path: string): Promise<Uint8Array>;
}

export interface ProjectFiles {
  /** For a comparison, pick and `read`: a file becomes the window's own only by `hold`. */
  pick(): Promise<StoredProject | undefined>;
  pickDestination(suggestedName: string): Promise<StoredProject | undefined>;
  /** Call it during the drop event, after which a browser empties the item. */
  ofDrop(item: DataTransferItem): Promise<StoredProject | undefined>;
  /** Makes this the window's file, or leaves the window with none. Refuses a file that another window holds. */
  hold(file: StoredProject | undefined): Promise<void>;
  /** Tells when the held file may have changed on disk. */
  onChange(listener: () => void): StopListening;
  /**
   * Tells of each project that the system asks to open: from the command line, or by a double click. Settles once the
   * listener is done with the one that the window was started for, if any.
   */
  onOpen?(listener: (file: StoredProject) => Promise<unknown>): Promise<void>;
}

/** A copy of this window's unsaved work that outlives a crash. Each entry is one line of text. */
export interface Recovery {
  start(title: string, entries: readonly string[]): Promise<void>;
  extend(entry: string): Promise<void>;
  clear(): Promise<void>;
  left(): Promise<LeftJournal[]>;
  read(id: string): Promise<{ entries: string[]; file: StoredProject | undefined }>;
  discard(id: string): Promise<void>;
}

/**
 * What the editor needs of the place where it runs. A view hides what depends on an ability that its host lacks.
 * A cancelled dialog gives `undefined` or an empty list, and a file that cannot be used throws a `Refusal`.
 */
export interface Host {
  readonly projects: ProjectFiles;
  pickFiles(choice: FileChoice): Promise<NamedBytes[]>;
  pickFolder(): Promise<Folder | undefined>;
  /** Asks where, and gives the name under which the file was saved. */
  saveFile(file: OutputFile): Promise<string | undefined>;
  /** Asks where, and again before it replaces a file. A browser downloads one archive, `name.zip`. */
  saveFolder(name: string, files: readonly OutputFile[]): Promise<string | undefined>;
  showState(state: WindowState): void;
  setFullScreen(on: boolean): Promise<void>;
  /** `mayClose` is asked before the window closes. A browser asks in its own words instead. */
  onClose?(mayClose: () => Promise<boolean>): StopListening;
  newWindow?(): Promise<void>;
  readonly menus?: {
    show(menus: readonly Menu[]): void;
    onCommand(listener: (command: string) => void): StopListening;
  };
  readonly recent?: {
    list(): Promise<StoredProject[]>;
    forget(file: StoredProject): Promise<void>;
  };
  readonly recovery?: Recovery;
}
