import { useVirtualizer } from '@tanstack/react-virtual';
import { clsx } from 'clsx';
import { type ComponentProps, type ReactNode, useCallback, useEffect, useRef, useState } from 'react';
import styles from './windowed-list.module.css';

/** What stands under a list that is too long to show. */
export interface More {
  /** The height that the list and this share. A measured one would lag, and would shrink once this is shown. */
  readonly room: number;
  render(hiddenRows: number): ReactNode;
}

interface Props<Item> extends Omit<ComponentProps<'div'>, 'children' | 'ref'> {
  readonly items: readonly Item[];
  /** The estimated height of a row, in pixels. Each row is measured once it renders. */
  readonly rowHeight: number;
  /** The index of a row to keep scrolled into view, or -1. */
  readonly reveal?: number;
  /** Returns a row's element id, which a focusable list needs for `aria-activedescendant`. */
  activeId?(index: number): string;
  /** Called when rows scroll, appear, disappear or change height. */
  onRowsMove?(): void;
  readonly more?: More;
  keyOf(item: Item): string;
  children(item: Item, index: number): ReactNode;
}

/** A row that loses no more than its padding still counts as in sight. */
const CLIPPED = 5;
const MORE_HEIGHT = 18;

/** A scrolling list that renders only the visible rows. It fills its parent's height. */
export function WindowedList<Item>({
  items,
  rowHeight,
  reveal = -1,
  activeId,
  onRowsMove,
  more,
  keyOf,
  children,
  className,
  ...rest
}: Props<Item>): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  // This is memoized, because a new function makes the virtualizer lay out every row again.
  const getItemKey = useCallback(
    (index: number) => (items[index] === undefined ? index : keyOf(items[index])),
    [items],
  );
  const rows = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    getItemKey,
    estimateSize: () => rowHeight,
    // Reading a new row's height would lay the page out in mid-render, so it keeps its last one until it is observed.
    measureElement: (row, entry, list) =>
      entry?.borderBoxSize[0]?.blockSize ?? list.measurementsCache[list.indexFromElement(row)]?.size ?? rowHeight,
    overscan: 3,
    useFlushSync: false,
  });
  // Rows and the list itself change height, so keep scrolling to the revealed row until the user scrolls away.
  const [released, setReleased] = useState(-1);
  const height = rows.getTotalSize();
  useEffect(() => {
    if (reveal >= 0 && reveal !== released && height > 0) rows.scrollToIndex(reveal);
    if (reveal !== released) setReleased(-1);
  }, [reveal, released, height, rows.scrollRect?.height, rows]);
  const release = (): void => setReleased(reveal);
  useEffect(() => onRowsMove?.());

  const drawn = rows.getVirtualItems();
  const active = drawn.some(({ index }) => index === reveal) && { 'aria-activedescendant': activeId?.(reveal) };
  const [top, room] = [rows.scrollOffset ?? 0, (more?.room ?? 0) - MORE_HEIGHT];
  const inSight = drawn.filter(({ start, end }) => (start + end) / 2 > top && end - CLIPPED <= top + room).length;
  return (
    <>
      <div
        ref={scroller}
        className={clsx(styles.scroller, className)}
        onScroll={onRowsMove}
        onWheel={release}
        onPointerDown={release}
        {...active}
        {...rest}
      >
        <div style={{ height, paddingTop: drawn[0]?.start }}>
          {drawn.map(({ index, key }) => {
            const item = items[index];
            return (
              item !== undefined && (
                <div key={key} ref={rows.measureElement} data-index={index} className={styles.row}>
                  {children(item, index)}
                </div>
              )
            );
          })}
        </div>
      </div>
      {more && height - CLIPPED > more.room && more.render(items.length - inSight)}
    </>
  );
}
