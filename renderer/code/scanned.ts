import { create } from 'zustand';
import type { Place, Scan } from '../../core/code/scan';
import type { Folder } from '../host/host-interface';
import { onOpening } from '../store/project';

export const PAGES = ['drift', 'faults', 'cards', 'classes', 'skipped'] as const;
export type CodePage = (typeof PAGES)[number];

export interface Scanned {
  readonly folder: Folder;
  readonly scan: Scan;
}

interface CodeState {
  /** The last scan in this window. It is not saved in the project, and is cleared when another project opens. */
  readonly scanned?: Scanned;
  readonly page: CodePage;
  /** The row whose source is shown. */
  readonly shown?: { readonly row: string; readonly place: Place };
}

const START: CodeState = { scanned: undefined, page: 'drift', shown: undefined };

export const useCode = create<CodeState>(() => START);

onOpening(() => useCode.setState(START));
