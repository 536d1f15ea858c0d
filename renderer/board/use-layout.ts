import { dequal } from 'dequal';
import { useMemo } from 'react';
import { create } from 'zustand';
import { memoizeBy } from '../../core/memoize';
import { isSmallGame } from '../../core/project/framework';
import { holdersOf } from '../../core/rules/read-card';
import type { GameMap } from '../../schemas/maps';
import type { LayoutBox, Project } from '../../schemas/project';
import { currentLists, isFiltering, useFilter } from '../cards/lists';
import { chosenMap, onMapChosen } from '../store/map';
import { currentProject, edit, useProjectStore } from '../store/project';
import { selectedClassIn, useSelection } from '../store/selection';
import { useView } from '../store/view';
import { arrange, type Slot } from './arrangement';
import { heightOfCards } from './card-heights';
import { setUnfolded, useFolds } from './folds';
import {
  type ClassBoxLayout,
  type Contents,
  type Layout,
  layoutOf,
  overlaps,
  type Size,
  titleHeightOf,
} from './layout';

export const MIN_BOX_SIZE = { width: 120, height: 24 };
/** What an empty class needs to say what it is for. It is also the least that is easy to drop a card on. */
const SUMMARY_HEIGHT = 128;

interface CanvasSize extends Size {
  /** It changes with the window's size and the project, and not with the panels. */
  readonly windowKey?: string;
}

export const useCanvasSize = create<CanvasSize>(() => ({ width: 1000, height: 700 }));

let filled = useCanvasSize.getState();

/** Lanes that shifted with a panel would run into a pinned class, so with one the board zooms instead. */
function sizeToFill(): Size {
  const canvas = useCanvasSize.getState();
  if (Object.keys(currentProject().layout).length === 0 || canvas.windowKey !== filled.windowKey) filled = canvas;
  return filled;
}

/** The holders stand for the classes and the maps, which are all that an arrangement rests on. */
const arrangementOf = memoizeBy(
  (_project: Project, map: GameMap | undefined, withOtherMaps: boolean) => `${withOtherMaps} ${map?.id}`,
  (_holders: object, project, map, withOtherMaps) => arrange(project, map, withOtherMaps),
);

function currentContents(): Contents {
  const project = currentProject();
  const { byClass, totals } = currentLists();
  const folds = useFolds.getState();
  const isSmall = isSmallGame(project);
  const shown = selectedClassIn(project);
  // A selected card unfolds its class, but a selected class stays as it is.
  const holder = useSelection.getState().classId === undefined ? shown?.id : undefined;
  const arrangement = arrangementOf(holdersOf(project), project, chosenMap(), folds.showsAllMaps);
  const isUnfoldedAtRest = ({ role, projectClass: { id, base } }: Slot): boolean =>
    isSmall || (role === 'framework' && (totals.has(id) || (base !== 'Pawn' && base !== 'Character')));
  return {
    arrangement,
    pinned: project.layout,
    hasArrows: isSmall,
    isUnfoldedAtRest,
    isUnfolded(slot) {
      const { id } = slot.projectClass;
      const isWanted = isFiltering() && !isSmall ? byClass.has(id) : isUnfoldedAtRest(slot);
      return id === holder || (folds.classes.get(id) ?? isWanted);
    },
    isFolderFolded: (name) =>
      folds.folders.has(name) &&
      !arrangement.folders.some((each) => each.name === name && each.slots.some((slot) => slot.projectClass === shown)),
    heightOfCards({ projectClass: { id }, role }, width) {
      const least = isSmall && role === 'framework' ? SUMMARY_HEIGHT : byClass.has(id) ? 0 : SUMMARY_HEIGHT * 0.6;
      return Math.max(least, heightOfCards(project, byClass.get(id) ?? [], width));
    },
  };
}

const useLayoutStore = create<Layout>(() => layoutOf(currentContents(), useCanvasSize.getState()));

/** Lays the board out again after each change. A layout or a box that comes out the same is kept, so nothing redraws. */
export function keepLayoutCurrent(): void {
  const update = (): void => {
    if (useView.getState().view !== 'board') return;
    const [before, next] = [useLayoutStore.getState(), layoutOf(currentContents(), sizeToFill())];
    const kept = <Value>(old: Value | undefined, now: Value): Value => (old && dequal(old, now) ? old : now);
    const boxes = new Map([...next.boxes].map(([id, box]) => [id, kept(before.boxes.get(id), box)]));
    useLayoutStore.setState(kept(before, { ...next, boxes }), true);
  };
  for (const store of [useProjectStore, useSelection, useFilter, useFolds, useCanvasSize, useView])
    store.subscribe(update);
  onMapChosen(update);
}

export const useLayout = (): Layout => useLayoutStore();
export const currentLayout = (): Layout => useLayoutStore.getState();

/** The class that is being moved or resized. Escape clears `box`, which cancels the drag. */
export const useClassDrag = create<{ readonly id?: string; readonly box?: LayoutBox }>(() => ({}));

/** Returns the box of each class. One that is being dragged is where it is now, and takes its docked classes along. */
export function useBoxes(): ReadonlyMap<string, ClassBoxLayout> {
  const { boxes } = useLayout();
  const { id, box } = useClassDrag();
  return useMemo(() => {
    const from = boxes.get(id ?? '');
    if (!from || !box) return boxes;
    const down = box.y + box.height - from.y - from.height;
    return new Map(
      [...boxes].map(([key, each]) => {
        if (key === id) return [key, { ...each, ...box }];
        return [key, each.dockedTo === id ? { ...each, x: box.x, y: each.y + down, width: box.width } : each];
      }),
    );
  }, [boxes, id, box]);
}

function rounded({ x, y, width, height }: LayoutBox): LayoutBox {
  return {
    x: Math.round(x),
    y: Math.round(y),
    width: Math.max(MIN_BOX_SIZE.width, Math.round(width)),
    height: Math.max(MIN_BOX_SIZE.height, Math.round(height)),
  };
}

/** Pins a class where the user put it. A large class that it overlaps is pinned too, and a compact one gives way. */
export function pinClass(id: string, to: LayoutBox, gesture?: object): void {
  const isSmall = isSmallGame(currentProject());
  const covered = [...currentLayout().boxes].filter(
    ([, other]) => (isSmall || other.role === 'framework') && other.dockedTo !== id && overlaps(to, other),
  );
  const boxes = [...covered, [id, to] as const].map(([each, box]) => ({ id: each, box: rounded(box) }));
  edit({ type: 'change-layout', boxes }, gesture);
}

/** A pinned class shows its cards if it is tall enough, so folding it changes its height. */
export function toggleClass(id: string): void {
  const box = currentLayout().boxes.get(id);
  if (!box) return;
  if (Object.hasOwn(currentProject().layout, id))
    pinClass(id, { ...box, height: titleHeightOf(box.role) + (box.isUnfolded ? 0 : SUMMARY_HEIGHT) });
  else setUnfolded(id, !box.isUnfolded);
}

export function startClassDrag(id: string): void {
  const box = currentLayout().boxes.get(id);
  useClassDrag.setState({ id, box: box && rounded(box) });
}

export function endClassDrag(): void {
  const { id, box } = useClassDrag.getState();
  if (id !== undefined && box) pinClass(id, box);
  useClassDrag.setState({}, true);
}
