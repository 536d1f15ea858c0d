import { create } from 'zustand';
import { sharingCards } from '../../core/compare/sharing-cards';
import type { Project } from '../../schemas/project';
import { currentProject, useProjectStore } from '../store/project';
import { showPane, useView } from '../store/view';
import type { Differences } from './differences-of';

interface Comparing {
  /** The display name of the earlier project: a file name, or "the last review". */
  readonly name?: string;
  readonly differences?: Differences;
}

/** A comparison visits the whole project, so it is debounced to keep edits fast. */
const PAUSE_MS = 120;

export const useComparing = create<Comparing>(() => ({}));

let stopFollowing: (() => void) | undefined;

/** Marks the differences from an earlier project on the board, and updates the marks as the user edits. */
export async function compareWith(earlier: Project, name: string): Promise<void> {
  const { differencesOf } = await import('./differences-of');
  const before = sharingCards(earlier, currentProject());
  const refresh = (): void => useComparing.setState({ name, differences: differencesOf(before, currentProject()) });
  stopComparing();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const unsubscribe = useProjectStore.subscribe(({ opening }, last) => {
    clearTimeout(timer);
    if (opening === last.opening) timer = setTimeout(refresh, PAUSE_MS);
    else stopComparing();
  });
  stopFollowing = () => {
    clearTimeout(timer);
    unsubscribe();
  };
  refresh();
  showPane('changes');
}

export function stopComparing(): void {
  stopFollowing?.();
  stopFollowing = undefined;
  useComparing.setState({}, true);
  if (useView.getState().pane === 'changes') useView.setState({ pane: 'cards' });
}
