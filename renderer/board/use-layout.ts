import { useMemo } from 'react';
import { create } from 'zustand';
import type { LayoutBox } from '../../schemas/project';
import { chosenMap, useChosenMap } from '../store/map';
import { currentProject, edit, useProject } from '../store/project';
import { type Layout, layoutOf, overlaps } from './layout';

export const MIN_BOX_SIZE = { width: 140, height: 90 };

/** The class that is being moved or resized. Escape clears `box`, which cancels the drag. */
export const useClassDrag = create<{ readonly id?: string; readonly box?: LayoutBox }>(() => ({}));

export function useLayout(): Layout {
  const classes = useProject((project) => project.classes);
  const layout = useProject((project) => project.layout);
  const maps = useProject((project) => project.maps);
  const map = useChosenMap();
  return useMemo(() => layoutOf({ classes, maps, layout }, map), [classes, maps, layout, map]);
}

export const currentLayout = (): Layout => layoutOf(currentProject(), chosenMap());

/** Returns the box of each class, including the live position of one that is being dragged. */
export function useBoxes(): ReadonlyMap<string, LayoutBox> {
  const { boxes } = useLayout();
  const { id, box } = useClassDrag();
  return useMemo(() => (id !== undefined && box ? new Map(boxes).set(id, box) : boxes), [boxes, id, box]);
}

/** Pins a class where the user put it. Classes that it overlaps are pinned too, or the layout would move them. */
export function pinClass(id: string, { x, y, width, height }: LayoutBox, gesture?: object): void {
  const box = {
    x: Math.round(x),
    y: Math.round(y),
    width: Math.max(MIN_BOX_SIZE.width, Math.round(width)),
    height: Math.max(MIN_BOX_SIZE.height, Math.round(height)),
  };
  const covered = [...currentLayout().boxes].filter(([, other]) => overlaps(box, other));
  const boxes = [...covered.map(([id, box]) => ({ id, box })), { id, box }];
  edit({ type: 'change-layout', boxes }, gesture);
}

export const startClassDrag = (id: string): void => useClassDrag.setState({ id, box: currentLayout().boxes.get(id) });

export function endClassDrag(): void {
  const { id, box } = useClassDrag.getState();
  if (id !== undefined && box) pinClass(id, box);
  useClassDrag.setState({}, true);
}
