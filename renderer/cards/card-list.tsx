import { type ComponentType, type ReactNode, useId, useMemo } from 'react';
import { selectCards, useSelection } from '../store/selection';
import { WindowedList } from '../ui/windowed-list';
import styles from './card.module.css';
import { stepThrough } from './step-through';

/** A card's id, or a heading over the cards that follow. */
export type ListRow = string | { readonly heading: string; readonly ids: readonly string[] };

export interface CardProps {
  readonly id: string;
  readonly elementId: string;
}

interface Props {
  readonly label: string;
  readonly rows: readonly ListRow[];
  readonly rowHeight: number;
  readonly Card: ComponentType<CardProps>;
  readonly className?: string;
  onRowsMove?(): void;
}

/** The list holds the focus rather than its rows, because rows unmount as it scrolls. */
export function CardList({ label, rows, Card, ...rest }: Props): ReactNode {
  const prefix = useId();
  const current = useSelection((selection) => selection.current);
  const at = useMemo(() => (current === undefined ? -1 : rows.indexOf(current)), [rows, current]);

  return (
    <WindowedList
      role="listbox"
      tabIndex={0}
      aria-label={label}
      aria-multiselectable
      activeId={(index) => `${prefix}${index}`}
      onKeyDown={(event) => stepThrough(() => rows.filter((row) => typeof row === 'string'), event.nativeEvent)}
      items={rows}
      reveal={at}
      keyOf={(row) => (typeof row === 'string' ? row : `heading of ${row.ids[0]}`)}
      {...rest}
    >
      {(row, index) =>
        typeof row === 'string' ? (
          <Card id={row} elementId={`${prefix}${index}`} />
        ) : (
          <div
            aria-hidden
            className={styles.heading}
            title={row.heading}
            onClick={() => selectCards(row.ids, row.ids[0])}
          >
            <bdi>{row.heading}</bdi>
          </div>
        )
      }
    </WindowedList>
  );
}
