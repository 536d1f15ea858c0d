import type { Feature } from '../app/features';
import { confirmRemoval } from '../classes/remove-class';
import { onMapChosen } from '../store/map';
import { usePreferences } from '../store/preferences';
import { currentProject, edit, hasProject } from '../store/project';
import { selectedCards, useSelection } from '../store/selection';
import { isInView } from '../store/view';
import { addClass } from './add-class';
import { BoardView } from './board-view';
import { fitBoard, zoomBy } from './camera';
import { followSelection } from './follow-selection';
import { useClassDrag } from './use-layout';

const ZOOM_STEP = 1.2;
const isOnBoard = (): boolean => isInView('board');

function cancelMove(event: KeyboardEvent): void {
  if (event.key !== 'Escape' || !useClassDrag.getState().box) return;
  event.preventDefault();
  useClassDrag.setState({ box: undefined });
}

export const feature: Feature = {
  views: [{ id: 'board', label: 'board.title', order: 10, Component: BoardView }],
  start() {
    addEventListener('keydown', cancelMove, { capture: true });
    followSelection();
    onMapChosen(fitBoard);
  },
  commands: [
    { id: 'class.add', label: 'class.add', menu: ['edit', 40], when: hasProject, perform: () => addClass() },
    {
      id: 'class.from-cards',
      label: 'class.from-cards',
      menu: ['card', 32],
      when: () => useSelection.getState().cards.size > 0,
      perform: () => addClass(selectedCards()),
    },
    {
      id: 'class.remove',
      label: 'class.remove',
      keys: ['Delete', 'Backspace'],
      menu: ['edit', 41],
      when: () => (isOnBoard() || isInView('table')) && useSelection.getState().classId !== undefined,
      perform: () => confirmRemoval(useSelection.getState().classId),
    },
    {
      id: 'board.zoom-in',
      label: 'board.zoom-in',
      keys: ['='],
      repeats: true,
      menu: ['view', 30],
      when: isOnBoard,
      perform: () => zoomBy(ZOOM_STEP),
    },
    {
      id: 'board.zoom-out',
      label: 'board.zoom-out',
      keys: ['-'],
      repeats: true,
      menu: ['view', 31],
      when: isOnBoard,
      perform: () => zoomBy(1 / ZOOM_STEP),
    },
    { id: 'board.fit', label: 'board.fit', keys: ['F'], menu: ['view', 32], when: isOnBoard, perform: fitBoard },
    {
      id: 'board.minimap',
      label: 'board.minimap',
      menu: ['view', 33],
      when: isOnBoard,
      checked: () => usePreferences.getState().minimap,
      perform: () => usePreferences.setState(({ minimap }) => ({ minimap: !minimap })),
    },
    {
      id: 'board.tidy',
      label: 'board.tidy',
      menu: ['view', 34],
      when: () => isOnBoard() && Object.keys(currentProject().layout).length > 0,
      perform: () =>
        edit({ type: 'change-layout', boxes: Object.keys(currentProject().layout).map((id) => ({ id, box: null })) }),
    },
  ],
};
