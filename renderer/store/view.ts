import { create } from 'zustand';
import { useProjectStore } from './project';

const START = { view: 'board', pane: 'cards' };

/** Which view fills the window, and which pane stands beside the board. */
export const useView = create(() => START);

export const isInView = (view: string): boolean =>
  useProjectStore.getState().isOpen && useView.getState().view === view;
export const showView = (view: string): void => useView.setState({ view });
export const showPane = (pane: string): void => useView.setState({ view: 'board', pane });

useProjectStore.subscribe(({ isOpen }) => {
  if (!isOpen) useView.setState(START);
});
