import { type ComponentType, type CSSProperties, type ReactNode, useEffect, useId, useMemo } from 'react';
import { useProject } from '../store/project';
import { selectCards, selectedCards, useSelection } from '../store/selection';
import { isInView } from '../store/view';
import { type More, WindowedList } from '../ui/windowed-list';
import styles from './card.module.css';
import { trackCardDrag } from './drag';
import { listContaining } from './lists';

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
  readonly style?: CSSProperties;
  onRowsMove?(): void;
  readonly more?: More;
}

/** The list holds the focus rather than its rows, because rows unmount as it scrolls. */
export function CardList({ label, rows, Card, ...rest }: Props): ReactNode {
  const prefix = useId();
  const selected = useSelection((selection) => selection.current);
  const current = useProject(({ requirements }) => requirements.get(selected ?? '')?.partOf ?? selected);
  const at = useMemo(() => (current === undefined ? -1 : rows.indexOf(current)), [rows, current]);
  const holdsCurrent = at >= 0;
  // The arrow keys act on the focused list, so the focus follows the selection from one list to another.
  useEffect(() => {
    if (holdsCurrent && document.activeElement?.role === 'listbox')
      document.getElementById(prefix)?.focus({ preventScroll: true });
  }, [holdsCurrent, current, prefix]);

  return (
    <WindowedList
      id={prefix}
      role="listbox"
      tabIndex={0}
      aria-label={label}
      aria-multiselectable
      activeId={(index) => `${prefix}${index}`}
      onKeyDown={(event) => moveSelectionByKey(() => rows.filter((row) => typeof row === 'string'), event.nativeEvent)}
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
            onPointerDown={({ button, nativeEvent }) => {
              selectCards(row.ids, row.ids[0]);
              if (button === 0) trackCardDrag(nativeEvent);
            }}
          >
            <bdi>{row.heading}</bdi>
          </div>
        )
      }
    </WindowedList>
  );
}

const STEPS = new Map([
  ['ArrowDown', 1],
  ['ArrowUp', -1],
  ['PageDown', 8],
  ['PageUp', -8],
  ['End', Number.MAX_SAFE_INTEGER],
  ['Home', -Number.MAX_SAFE_INTEGER],
]);

/** Returns the cards from the current one to `id`, or only `id` if the two are in different lists. */
export function rangeTo(id: string): readonly string[] {
  const list = listContaining(id);
  const [from, to] = [list.indexOf(useSelection.getState().current ?? id), list.indexOf(id)];
  return from < 0 ? [id] : list.slice(Math.min(from, to), Math.max(from, to) + 1);
}

/** Moves the selection through a list with the navigation keys. Shift extends the selection. */
function moveSelectionByKey(list: () => readonly string[], event: KeyboardEvent): void {
  const by = STEPS.get(event.key);
  if (!by) return;
  event.preventDefault();
  const ids = list();
  const next = ids[Math.max(0, Math.min(ids.length - 1, ids.indexOf(useSelection.getState().current ?? '') + by))];
  if (next !== undefined) selectCards(event.shiftKey ? [...selectedCards(), ...rangeTo(next)] : [next], next);
}

/** When no control has the focus, the navigation keys act on the selected card's list. */
export function onUnfocusedKeyDown(event: KeyboardEvent): void {
  const isIdle = event.target instanceof Element && event.target.matches('body, [role="tabpanel"]');
  if (isIdle && isInView('board')) moveSelectionByKey(() => listContaining(useSelection.getState().current), event);
}
