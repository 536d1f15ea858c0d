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
import { openClass, useFolds } from './folds';
import { followSelection } from './follow-selection';
import { currentLayout, keepLayoutCurrent, toggleClass, useClassDrag } from './use-layout';

const ZOOM_STEP = 1.2;
const isOnBoard = (): boolean => isInView('board');

const selectedClass = (): string => useSelection.getState().classId ?? '';
const isOnCanvas = (): boolean => isOnBoard() && useFolds.getState().opened === undefined;
const hasClassOnCanvas = (): boolean => isOnCanvas() && currentLayout().boxes.has(selectedClass());

function unfoldAll(isUnfolded: boolean): void {
  const own = [...currentLayout().boxes].filter(([, { role }]) => role !== 'framework');
  useFolds.setState({ classes: new Map(own.map(([id]) => [id, isUnfolded])), folders: new Set() });
}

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
    keepLayoutCurrent();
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
      id: 'class.open',
      label: 'class.open',
      keys: ['Enter'],
      when: hasClassOnCanvas,
      perform: () => openClass(selectedClass()),
    },
    {
      id: 'class.close',
      label: 'class.close',
      keys: ['Escape'],
      when: () => isOnBoard() && !isOnCanvas(),
      perform: () => openClass(undefined),
    },
    {
      id: 'class.fold',
      label: (t) => t(currentLayout().boxes.get(selectedClass())?.isUnfolded ? 'class.fold' : 'class.unfold'),
      keys: ['O'],
      when: hasClassOnCanvas,
      perform: () => toggleClass(selectedClass()),
    },
    {
      id: 'class.unpin',
      label: 'class.unpin',
      when: () => hasClassOnCanvas() && Object.hasOwn(currentProject().layout, selectedClass()),
      perform: () => edit({ type: 'change-layout', boxes: [{ id: selectedClass(), box: null }] }),
    },
    {
      id: 'board.fold-all',
      label: 'board.fold-all',
      menu: ['view', 35],
      when: isOnCanvas,
      perform: () => unfoldAll(false),
    },
    {
      id: 'board.unfold-all',
      label: 'board.unfold-all',
      menu: ['view', 36],
      when: isOnCanvas,
      perform: () => unfoldAll(true),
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
      when: isOnCanvas,
      perform: () => zoomBy(ZOOM_STEP),
    },
    {
      id: 'board.zoom-out',
      label: 'board.zoom-out',
      keys: ['-'],
      repeats: true,
      menu: ['view', 31],
      when: isOnCanvas,
      perform: () => zoomBy(1 / ZOOM_STEP),
    },
    { id: 'board.fit', label: 'board.fit', keys: ['F'], menu: ['view', 32], when: isOnCanvas, perform: fitBoard },
    {
      id: 'board.minimap',
      label: 'board.minimap',
      menu: ['view', 33],
      when: isOnCanvas,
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
