import type { ProjectFolder } from '../../formats/read/scan-project';
import type { Menu, OrphanedJournal, Program, WindowState } from '../../schemas/bridge';
import type { FileChoice, NamedBytes, OutputFile } from '../../schemas/files';

export type Unsubscribe = () => void;

/** A project file that the user chose. */
export interface StoredProject {
  readonly name: string;
  readonly location?: string;
  read(): Promise<Uint8Array>;
  write(text: string): Promise<void>;
}

export interface Folder extends ProjectFolder {
  /** It has only the files that it had when it was chosen, and cannot read one that has changed since. */
  readonly isSnapshot?: boolean;
}

export interface ProjectFiles {
  /** Picking a file does not make it the window's file (`hold` does), so a comparison can pick and read one. */
  pick(): Promise<StoredProject | undefined>;
  pickDestination(suggestedName: string): Promise<StoredProject | undefined>;
  /** Call this during the drop event, because the browser empties the item afterwards. */
  ofDrop(item: DataTransferItem): Promise<StoredProject | undefined>;
  /** Sets or clears the window's file. It throws if another window has that file open. */
  hold(file: StoredProject | undefined): Promise<void>;
  /** Calls the listener when the window's file may have changed on disk. */
  onChange(listener: () => void): Unsubscribe;
  /**
   * Calls the listener for each project that the system asks to open, from the command line or by a double click. It
   * resolves once the listener has handled the project that the window was launched with, if there is one.
   */
  onOpen?(listener: (file: StoredProject) => Promise<unknown>): Promise<void>;
}

/** A journal of this window's unsaved work that survives a crash. Each entry is one line of text. */
export interface Recovery {
  start(title: string, entries: readonly string[]): Promise<void>;
  extend(entry: string): Promise<void>;
  clear(): Promise<void>;
  left(): Promise<OrphanedJournal[]>;
  read(id: string): Promise<{ entries: string[]; file: StoredProject | undefined }>;
  discard(id: string): Promise<void>;
}

/**
 * The platform that the editor runs on: Electron or a browser. A view hides any feature that its host lacks. A
 * cancelled dialog returns `undefined` or an empty list, and an unusable file throws a `UserError`.
 */
export interface Host {
  readonly projects: ProjectFiles;
  pickFiles(choice: FileChoice): Promise<NamedBytes[]>;
  pickFolder(): Promise<Folder | undefined>;
  /** Call this during the drop event, because the browser empties the item afterwards. */
  folderOfDrop(item: DataTransferItem): Promise<Folder | undefined>;
  /** Asks where to save, and returns the name of the saved file. */
  saveFile(file: OutputFile): Promise<string | undefined>;
  /** Asks for a folder, and confirms before overwriting a file. A browser downloads `name.zip` instead. */
  saveFolder(name: string, files: readonly OutputFile[]): Promise<string | undefined>;
  showState(state: WindowState): void;
  setFullScreen(on: boolean): Promise<void>;
  /** `mayClose` is called before the window closes. A browser shows its own prompt instead. */
  onClose?(mayClose: () => Promise<boolean>): Unsubscribe;
  newWindow?(): Promise<void>;
  /** How another program starts this app, which can also be a coding agent's server. */
  ownProgram?(): Promise<Program>;
  readonly menus?: {
    show(menus: readonly Menu[]): void;
    onCommand(listener: (command: string) => void): Unsubscribe;
  };
  readonly recent?: {
    list(): Promise<StoredProject[]>;
    forget(file: StoredProject): Promise<void>;
  };
  readonly recovery: Recovery;
}
