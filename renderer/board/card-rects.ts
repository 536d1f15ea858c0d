import { useReactFlow } from '@xyflow/react';
import { useLayoutEffect, useState } from 'react';
import { create } from 'zustand';
import type { Box } from '../../schemas/project';
import { type Lists, useLists } from '../cards/lists';
import { currentProject } from '../store/project';
import { useBoxes } from './use-layout';

export interface CardRect extends Box {
  /** Its row is scrolled or filtered out of sight, and this is the edge of its list behind which it lies. */
  readonly hidden: boolean;
}

const useRowMoves = create(() => 0);

export const rowsMoved = (): void => useRowMoves.setState((moves) => moves + 1);

/** The top and bottom of a card's row on the screen, held within its list. */
function spanOf(id: string, classId: string, lists: Lists): [top: number, bottom: number] | undefined {
  const list = document.querySelector(`[data-class="${CSS.escape(classId)}"] [role="listbox"]`);
  if (!list) return undefined;
  const { top, bottom } = list.getBoundingClientRect();
  const within = (y: number): number => Math.min(bottom, Math.max(top, y));
  const row = list.querySelector(`[data-requirement="${CSS.escape(id)}"]`)?.getBoundingClientRect();
  if (row) return [within(row.top), within(row.bottom)];
  const firstDrawn = Number(list.querySelector<HTMLElement>('[data-index]')?.dataset.index);
  return (lists.byClass.get(classId)?.indexOf(id) ?? 0) < firstDrawn ? [top, top] : [bottom, bottom];
}

/** Where placed cards are, in the board's coordinates. It is for a board overlay, and for some dozens of cards. */
export function useCardRects(ids: readonly string[]): ReadonlyMap<string, CardRect> {
  const flow = useReactFlow();
  const boxes = useBoxes();
  const lists = useLists((all) => all);
  const moves = useRowMoves();
  const wanted = JSON.stringify(ids);
  const [rects, setRects] = useState<ReadonlyMap<string, CardRect>>(new Map());

  // `wanted` stands for `ids`, and `moves` for the rows in the page.
  useLayoutEffect(() => {
    const found = ids.flatMap((id): [string, CardRect][] => {
      const classId = currentProject().requirements.get(id)?.placedIn;
      const box = classId === undefined ? undefined : boxes.get(classId);
      if (classId === undefined || !box) return [];
      const end = box.y + box.height;
      const [top = end, bottom = end] =
        spanOf(id, classId, lists)?.map((y) => flow.screenToFlowPosition({ x: 0, y }).y) ?? [];
      return [[id, { x: box.x + 5, width: box.width - 10, y: top, height: bottom - top, hidden: bottom - top < 4 }]];
    });
    setRects((before) => (before.size + found.length === 0 ? before : new Map(found)));
  }, [wanted, moves, boxes, lists, flow]);

  return rects;
}
