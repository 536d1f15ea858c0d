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
  /** The code that this window last read. It is no part of the project, and goes when that does. */
  readonly scanned?: Scanned;
  readonly page: CodePage;
  /** The row whose source is on show. */
  readonly shown?: { readonly row: string; readonly place: Place };
}

const START: CodeState = { scanned: undefined, page: 'drift', shown: undefined };

export const useCode = create<CodeState>(() => START);

onOpening(() => useCode.setState(START));
