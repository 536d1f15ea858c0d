import { create } from 'zustand';
import { setPanelFolded } from './panels';
import { useProjectStore } from './project';

interface ViewState {
  readonly view: string;
  /** The pane that stands beside the board. */
  readonly pane: string;
  /** A view that, whenever it is shown, has the whole window with no top bar. */
  readonly presented?: string;
}

const START: ViewState = { view: 'board', pane: 'cards' };

export const useView = create(() => START);

export const isInView = (view: string): boolean =>
  useProjectStore.getState().isOpen && useView.getState().view === view;
export const showView = (view: string): void => useView.setState({ view });

export function showPane(pane: string): void {
  useView.setState({ view: 'board', pane });
  setPanelFolded('left', false);
}

useProjectStore.subscribe(({ isOpen }) => {
  if (!isOpen) useView.setState(START);
});
