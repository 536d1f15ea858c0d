import { useVirtualizer } from '@tanstack/react-virtual';
import { clsx } from 'clsx';
import { type ComponentProps, type ReactNode, useCallback, useEffect, useRef, useState } from 'react';
import styles from './windowed-list.module.css';

interface Props<Item> extends Omit<ComponentProps<'div'>, 'children' | 'ref'> {
  readonly items: readonly Item[];
  /** The usual height of a row, in pixels. Each is measured once it is drawn. */
  readonly rowHeight: number;
  /** The index of a row to keep in sight, or -1. */
  readonly reveal?: number;
  /** For a list that holds the focus: the element id of a row, so that it can name the revealed one as active. */
  activeId?(index: number): string;
  /** Tells when rows have scrolled, come, gone or changed their height. */
  onRowsMove?(): void;
  keyOf(item: Item): string;
  children(item: Item, index: number): ReactNode;
}

/** A scrolling list that draws only the rows in sight. It fills the height that its parent gives it. */
export function WindowedList<Item>({
  items,
  rowHeight,
  reveal = -1,
  activeId,
  onRowsMove,
  keyOf,
  children,
  className,
  ...rest
}: Props<Item>): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  // Each new function makes the list lay out all its rows again.
  const getItemKey = useCallback(
    (index: number) => (items[index] === undefined ? index : keyOf(items[index])),
    [items],
  );
  const rows = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    getItemKey,
    estimateSize: () => rowHeight,
    // The rectangle of a row on a zoomed board is not its height in the list.
    measureElement: (row: HTMLElement) => row.offsetHeight,
    overscan: 3,
    useFlushSync: false,
  });
  // Rows turn out taller or shorter than estimated, so the revealed one is followed until the user scrolls away.
  const [released, setReleased] = useState(-1);
  const height = rows.getTotalSize();
  useEffect(() => {
    if (reveal >= 0 && reveal !== released && height > 0) rows.scrollToIndex(reveal);
    if (reveal !== released) setReleased(-1);
  }, [reveal, released, height, rows]);
  const release = (): void => setReleased(reveal);
  useEffect(() => onRowsMove?.());

  const drawn = rows.getVirtualItems();
  const active = drawn.some(({ index }) => index === reveal) && { 'aria-activedescendant': activeId?.(reveal) };
  return (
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
  );
}
