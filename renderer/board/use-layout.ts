import { useMemo } from 'react';
import { create } from 'zustand';
import type { Box } from '../../schemas/project';
import { currentProject, edit, useProject } from '../store/project';
import { type Layout, layoutOf, overlaps } from './layout';

export const LEAST_BOX = { width: 140, height: 90 };

/** The class that is being moved or resized. Escape clears `box`, which cancels the drag. */
export const useMoving = create<{ readonly id?: string; readonly box?: Box }>(() => ({}));

export function useSettledLayout(): Layout {
  const classes = useProject((project) => project.classes);
  const layout = useProject((project) => project.layout);
  return useMemo(() => layoutOf({ classes, layout }), [classes, layout]);
}

/** Returns the box of each class, including the live position of one that is being dragged. */
export function useBoxes(): ReadonlyMap<string, Box> {
  const { boxes } = useSettledLayout();
  const { id, box } = useMoving();
  return useMemo(() => (id !== undefined && box ? new Map(boxes).set(id, box) : boxes), [boxes, id, box]);
}

/** Pins a class where the user put it. Classes that it overlaps are pinned too, or the layout would move them. */
export function pinClass(id: string, { x, y, width, height }: Box, gesture?: object): void {
  const project = currentProject();
  const box = {
    x: Math.round(x),
    y: Math.round(y),
    width: Math.max(LEAST_BOX.width, Math.round(width)),
    height: Math.max(LEAST_BOX.height, Math.round(height)),
  };
  const covered = [...layoutOf(project).boxes].filter(([, other]) => overlaps(box, other));
  const boxes = [...covered.map(([id, box]) => ({ id, box })), { id, box }];
  edit({ type: 'change-layout', boxes }, gesture);
}

export const pickUpClass = (id: string): void =>
  useMoving.setState({ id, box: layoutOf(currentProject()).boxes.get(id) });

export function putDownClass(): void {
  const { id, box } = useMoving.getState();
  if (id !== undefined && box) pinClass(id, box);
  useMoving.setState({}, true);
}
