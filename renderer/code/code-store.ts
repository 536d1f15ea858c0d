import { create } from 'zustand';
import type { CodeLocation, Scan, StockPacks } from '../../core/scan/scan';
import type { Folder } from '../host/host-interface';
import { onOpening } from '../store/project';

export const PAGES = ['drift', 'progress', 'findings', 'cards', 'classes', 'skipped'] as const;
export type CodePage = (typeof PAGES)[number];

export interface ScannedFolder {
  readonly folder: Folder;
  readonly scan: Scan;
}

interface CodeState {
  /** The last scan in this window. It is not saved in the project, and is cleared when another project opens. */
  readonly scanned?: ScannedFolder;
  /** The stock content that was ticked when the project was made. */
  readonly packs: StockPacks;
  readonly page: CodePage;
  /** The row whose source is shown. */
  readonly shown?: { readonly row: string; readonly place: CodeLocation };
}

const INITIAL_STATE: CodeState = { scanned: undefined, packs: new Set(), page: 'drift', shown: undefined };

export const useCodeStore = create<CodeState>(() => INITIAL_STATE);

onOpening(() => useCodeStore.setState(INITIAL_STATE));
