import { z } from 'zod';
import {
  byteRangeSchema,
  fileChoiceSchema,
  fileQuerySchema,
  type Listing,
  type NamedBytes,
  outputFileSchema,
} from './files';
import { languageSchema } from './language';

const commandItemSchema = z.object({
  command: z.string(),
  label: z.string(),
  /** In Electron's notation. The menu only shows it: the page handles the keys. */
  accelerator: z.string().optional(),
  enabled: z.boolean(),
  checked: z.boolean().optional(),
});
export type CommandItem = z.infer<typeof commandItemSchema>;

/** One menu of the menu bar, already translated. Separators are drawn between its groups. */
const menuSchema = z.object({ id: z.string(), label: z.string(), groups: z.array(z.array(commandItemSchema)) });
export type Menu = z.infer<typeof menuSchema>;

/** A file or folder that the user chose. The page refers to it by its handle and cannot name any other path. */
export interface GrantedPath {
  readonly handle: string;
  readonly name: string;
  /** The full path, for display only. */
  readonly location: string;
}

/** The unsaved work of a window that crashed or was killed. */
export interface OrphanedJournal {
  readonly id: string;
  readonly title: string;
  readonly changedAt: number;
  /** Some of its entries cannot be read, so it gives back only a part of the work. */
  readonly isDamaged: boolean;
}

/** A program and the arguments that it is started with. */
export interface Program {
  readonly command: string;
  readonly args: readonly string[];
}

const windowStateSchema = z.object({
  title: z.string(),
  unsaved: z.boolean(),
  language: languageSchema,
  theme: z.enum(['system', 'light', 'dark']),
});
export type WindowState = z.infer<typeof windowStateSchema>;

const nothing = z.undefined();
const handle = z.uuid();

/** Every request that the page can send to the main process, with the schema of its payload. */
export const REQUESTS = {
  pickFiles: fileChoiceSchema,
  saveFile: outputFileSchema,
  saveFolder: z.array(outputFileSchema).readonly(),
  pickFolder: nothing,
  listFolder: z.object({ handle, query: fileQuerySchema }),
  readInFolder: z.object({ handle, path: z.string(), range: byteRangeSchema }),
  pickProject: nothing,
  pickProjectDestination: z.string(),
  launchProject: nothing,
  recentProjects: nothing,
  forgetProject: handle,
  readProject: handle,
  writeProject: z.object({ handle, text: z.string() }),
  holdProject: handle.optional(),
  startJournal: z.object({ title: z.string(), entries: z.array(z.string()).readonly() }),
  extendJournal: z.string(),
  clearJournal: nothing,
  leftJournals: nothing,
  readJournal: z.uuid(),
  discardJournal: z.uuid(),
  showState: windowStateSchema,
  showMenus: z.array(menuSchema).readonly(),
  setFullScreen: z.boolean(),
  newWindow: nothing,
  ownProgram: nothing,
  answerClose: z.boolean(),
};
export type RequestName = keyof typeof REQUESTS;
export type Requests = { [Name in RequestName]: z.infer<(typeof REQUESTS)[Name]> };

interface Results {
  pickFiles: NamedBytes[];
  saveFile: string | undefined;
  saveFolder: string | undefined;
  pickFolder: GrantedPath | undefined;
  listFolder: Listing;
  readInFolder: Uint8Array;
  pickProject: GrantedPath | undefined;
  pickProjectDestination: GrantedPath | undefined;
  launchProject: GrantedPath | undefined;
  recentProjects: GrantedPath[];
  readProject: Uint8Array;
  ownProgram: Program;
  leftJournals: OrphanedJournal[];
  readJournal: { entries: string[]; file: GrantedPath | undefined };
}
export type Replies = { [Name in RequestName]: Name extends keyof Results ? Results[Name] : unknown };

/** Every event that the main process sends to the page. */
export interface Notices {
  command: string;
  openProject: GrantedPath;
  projectChanged: undefined;
  closeRequested: undefined;
}

/** An error loses its class between processes, so a `UserError` is sent as a value. */
export type IpcResult<Value, Reason> = { readonly value: Value } | { readonly error: Reason };

/** What the preload script gives the page. */
export interface Bridge<Reason> {
  ask<Name extends RequestName>(name: Name, request: Requests[Name]): Promise<IpcResult<Replies[Name], Reason>>;
  listen<Name extends keyof Notices>(name: Name, listener: (notice: Notices[Name]) => void): () => void;
  /** Only a file that the user really dropped has a path. */
  grantDropped(file: File): Promise<IpcResult<GrantedPath | undefined, Reason>>;
}
