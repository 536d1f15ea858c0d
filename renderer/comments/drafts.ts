import { create } from 'zustand';
import { onOpening } from '../store/project';
import { useSelection } from '../store/selection';

/** The comments that are being written. They are kept here, so that a look at another card loses none. */
const useDrafts = create<ReadonlyMap<string, string | undefined>>(() => new Map());

export const useDraftOf = (key: string): string | undefined => useDrafts((drafts) => drafts.get(key));

export function setDraft(key: string, text: string | undefined): void {
  useDrafts.setState((drafts) => new Map(drafts).set(key, text), true);
}

useSelection.subscribe(() => useDrafts.setState((drafts) => new Map([...drafts].filter(([, text]) => text)), true));
onOpening(() => useDrafts.setState(new Map(), true));
