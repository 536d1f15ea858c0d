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
  keyOf(item: Item): string;
  children(item: Item, index: number): ReactNode;
}

/** A scrolling list that draws only the rows in sight. It fills the height that its parent gives it. */
export function WindowedList<Item>({
  items,
  rowHeight,
  reveal = -1,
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

  return (
    <div ref={scroller} className={clsx(styles.scroller, className)} {...rest}>
      <div className={styles.rows} style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => {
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
