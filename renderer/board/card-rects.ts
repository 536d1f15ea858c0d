import { useReactFlow } from '@xyflow/react';
import { dequal } from 'dequal';
import { useLayoutEffect, useState } from 'react';
import { create } from 'zustand';
import { groupBy } from '../../core/collections';
import type { LayoutBox } from '../../schemas/project';
import { useDrag } from '../cards/drag';
import { type CardLists, useLists } from '../cards/lists';
import { currentProject } from '../store/project';
import { useBoxes } from './use-layout';

export interface CardRect extends LayoutBox {
  /** True if the row is scrolled, filtered or folded out of view. The rectangle is then the nearest edge of its list. */
  readonly hidden: boolean;
}

const useRowMoves = create(() => 0);

export const rowsMoved = (): void => useRowMoves.setState((moves) => moves + 1);

/** Returns a lookup for the top and bottom of a card's row on screen, clamped to its class's list. */
function rowSpansIn(classId: string, lists: CardLists): (id: string) => [top: number, bottom: number] | undefined {
  const list = document.querySelector(`[data-class="${CSS.escape(classId)}"] [role="listbox"]`);
  if (!list) return () => undefined;
  const { top, bottom } = list.getBoundingClientRect();
  const clamp = (y: number): number => Math.min(bottom, Math.max(top, y));
  const rows = new Map(
    Array.from(list.querySelectorAll<HTMLElement>('[data-requirement]'), (row) => [row.dataset.requirement, row]),
  );
  const ids = lists.byClass.get(classId) ?? [];
  const firstDrawn = Number(list.querySelector<HTMLElement>('[data-index]')?.dataset.index);
  return (id) => {
    const row = rows.get(id)?.getBoundingClientRect();
    if (row) return [clamp(row.top), clamp(row.bottom)];
    const at = ids.indexOf(id);
    return at >= 0 && at < firstDrawn ? [top, top] : [bottom, bottom];
  };
}

/** Returns the rectangles of placed cards in board coordinates. It reads the DOM, so pass only a few dozen ids. */
export function useCardRects(ids: readonly string[]): ReadonlyMap<string, CardRect> {
  const flow = useReactFlow();
  const boxes = useBoxes();
  const lists = useLists((all) => all);
  const moves = useRowMoves();
  const isDraggingCard = useDrag((drag) => drag.ids.length > 0);
  const idsKey = JSON.stringify(ids);
  const [rects, setRects] = useState<ReadonlyMap<string, CardRect>>(new Map());

  // `idsKey` changes when `ids` does, and `moves` changes when rows move in the DOM.
  useLayoutEffect(() => {
    const { requirements } = currentProject();
    const byClass = groupBy(isDraggingCard ? [] : ids, (id) => requirements.get(id)?.placedIn ?? '');
    const found = [...byClass].flatMap(([classId, cardIds]) => {
      const box = boxes.get(classId);
      if (!box) return [];
      const spanOf = rowSpansIn(classId, lists);
      // The cards of a folded class all lie behind its title.
      if (!box.isUnfolded)
        return cardIds.map((id): [string, CardRect] => [
          id,
          { x: box.x, y: box.y, width: box.width, height: box.height, hidden: true },
        ]);
      const end = box.y + box.height;
      return cardIds.map((id): [string, CardRect] => {
        const [top = end, bottom = end] = spanOf(id)?.map((y) => flow.screenToFlowPosition({ x: 0, y }).y) ?? [];
        return [id, { x: box.x + 5, width: box.width - 10, y: top, height: bottom - top, hidden: bottom - top < 4 }];
      });
    });
    setRects((before) => (dequal([...before], found) ? before : new Map(found)));
  }, [idsKey, moves, isDraggingCard, boxes, lists, flow]);

  return rects;
}
