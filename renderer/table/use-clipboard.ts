import { type RefObject, useEffect, useEffectEvent } from 'react';
import { type CellRange, clearRange, copyRange, pasteInto } from './cell-range';

/**
 * Cuts, copies and pastes the range while the grid has the focus. The events are heard on the document, because they go to
 * the body when no text is selected.
 */
export function useClipboard(grid: RefObject<HTMLElement | null>, range: CellRange, table: CellRange): void {
  const onClipboard = useEffectEvent((event: ClipboardEvent) => {
    const { type, clipboardData } = event;
    if (!clipboardData || document.activeElement !== grid.current || range.cards.length === 0) return;
    event.preventDefault();
    if (type === 'paste') pasteInto(range, table, clipboardData);
    else copyRange(range, clipboardData);
    if (type === 'cut') clearRange(range);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['cut', 'copy', 'paste'] as const) {
      document.addEventListener(type, (event) => onClipboard(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
}
