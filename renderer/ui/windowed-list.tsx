import { useVirtualizer } from '@tanstack/react-virtual';
import { clsx } from 'clsx';
import { type ComponentProps, type ReactNode, useEffect, useRef } from 'react';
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
  const rows = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    // The rectangle of a row on a zoomed board is not its height in the list.
    measureElement: (row: HTMLElement) => row.offsetHeight,
    overscan: 3,
    useFlushSync: false,
  });
  useEffect(() => {
    if (reveal >= 0) rows.scrollToIndex(reveal);
  }, [reveal, rows]);
  useEffect(() => onRowsMove?.());

  const drawn = rows.getVirtualItems();
  const active = drawn.some(({ index }) => index === reveal) && { 'aria-activedescendant': activeId?.(reveal) };
  return (
    <div ref={scroller} className={clsx(styles.scroller, className)} onScroll={onRowsMove} {...active} {...rest}>
      <div className={styles.rows} style={{ height: rows.getTotalSize() }}>
        {drawn.map(({ index, start }) => {
          const item = items[index];
          return (
            item !== undefined && (
              <div
                key={keyOf(item)}
                ref={rows.measureElement}
                data-index={index}
                className={styles.row}
                style={{ top: start }}
              >
                {children(item, index)}
              </div>
            )
          );
        })}
      </div>
    </div>
  );
}
