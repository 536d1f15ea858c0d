import { create } from 'zustand';
import { withSharedCards } from '../../core/compare/compare-projects';
import type { Project } from '../../schemas/project';
import { currentProject, useProjectStore } from '../store/project';
import { showPane, useView } from '../store/view';
import type { Differences } from './differences-of';

interface ComparisonState {
  /** The display name of the earlier project: a file name, or "the last review". */
  readonly name?: string;
  readonly differences?: Differences;
}

/** A comparison visits the whole project, so it is debounced to keep edits fast. */
const DEBOUNCE_MS = 120;

export const useComparing = create<ComparisonState>(() => ({}));

let unsubscribeFromEdits: (() => void) | undefined;

/** Marks the differences from an earlier project on the board, and updates the marks as the user edits. */
export async function compareWith(earlier: Project, name: string): Promise<void> {
  const { differencesOf } = await import('./differences-of');
  const before = withSharedCards(earlier, currentProject());
  const refresh = (): void => useComparing.setState({ name, differences: differencesOf(before, currentProject()) });
  stopComparing();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const unsubscribe = useProjectStore.subscribe(({ opening }, last) => {
    clearTimeout(timer);
    if (opening === last.opening) timer = setTimeout(refresh, DEBOUNCE_MS);
    else stopComparing();
  });
  unsubscribeFromEdits = () => {
    clearTimeout(timer);
    unsubscribe();
  };
  refresh();
  showPane('changes');
}

export function stopComparing(): void {
  unsubscribeFromEdits?.();
  unsubscribeFromEdits = undefined;
  useComparing.setState({}, true);
  if (useView.getState().pane === 'changes') useView.setState({ pane: 'cards' });
}
