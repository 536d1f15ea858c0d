import { type KeyboardEvent, useEffect, useRef, useState } from 'react';
import { type Command, isAvailable } from '../commands/command';
import { matchesKeys } from '../commands/keys';
import { commandsIn } from '../commands/menus';
import { runCommand } from '../commands/run-command';
import { selectCards, selectClass, selectedCards, toggleCard, useSelection } from '../store/selection';
import { COLUMNS, type ColumnId } from './columns';
import { cardKey, type TableRow } from './rows';
import { sortBy, toggleGroup } from './table-state';

/** The header is the row before the first. */
export const HEADER = -1;
const PAGE_ROWS = 12;

interface Modifiers {
  readonly shiftKey?: boolean;
  readonly ctrlKey?: boolean;
  readonly metaKey?: boolean;
}

export interface Cursor {
  readonly row: number;
  readonly column: ColumnId;
  readonly isEditing: boolean;
  /** A click. */
  point(row: number, column: ColumnId | undefined, modifiers: Modifiers): void;
  /** A double click or Enter: sorts by a header, folds a group, edits a cell. */
  activate(): void;
  stopEditing(): void;
  onKeyDown(event: KeyboardEvent): void;
}

const idsOf = (rows: readonly TableRow[]): string[] =>
  rows.flatMap((row) => (row.type === 'card' ? row.card.requirement.id : []));

function sends(command: Command, { nativeEvent }: KeyboardEvent): boolean {
  const isPressed = command.keys?.some((keys) => matchesKeys(nativeEvent, keys)) ?? false;
  return isPressed && /^card\.(?:place-|unplace|set-aside|delete)/.test(command.id) && isAvailable(command);
}

/** The cell that the keys act on. It stays on its card when the rows are sorted anew, and the selection follows it. */
export function useCursor(rows: readonly TableRow[], columns: readonly ColumnId[]): Cursor {
  const current = useSelection((selection) => selection.current);
  const [place, setPlace] = useState({ key: current === undefined ? '' : cardKey(current), row: HEADER });
  const [wanted, setColumn] = useState<ColumnId>('text');
  const [editedKey, setEditedKey] = useState<string>();
  const anchor = useRef(place.key);
  const isOwnSelection = useRef(false);
  const found = rows[place.row]?.key === place.key ? place.row : rows.findIndex(({ key }) => key === place.key);
  const row = found >= 0 ? found : Math.min(place.row, rows.length - 1);
  const column = columns.includes(wanted) ? wanted : 'text';
  const here = rows[row];

  useEffect(
    () =>
      useSelection.subscribe(({ current: id }) => {
        if (isOwnSelection.current || id === undefined) return;
        anchor.current = cardKey(id);
        setPlace((last) => ({ ...last, key: cardKey(id) }));
      }),
    [],
  );

  const select = (change: () => void): void => {
    isOwnSelection.current = true;
    change();
    isOwnSelection.current = false;
  };

  const moveTo = (to: number, how: 'alone' | 'range' | 'toggle' | 'pass'): void => {
    const next = Math.max(HEADER, Math.min(to, rows.length - 1));
    const target = rows[next];
    const start = rows.findIndex(({ key }) => key === anchor.current);
    setPlace({ key: target?.key ?? '', row: next });
    if (!target || how === 'pass') return;
    if (how === 'range' && start >= 0) {
      const ids = idsOf(rows.slice(Math.min(start, next), Math.max(start, next) + 1));
      select(() => selectCards(ids, idsOf([target])[0]));
      return;
    }
    anchor.current = target.key;
    select(() => {
      if (target.type === 'card')
        (how === 'toggle' ? toggleCard : (id: string) => selectCards([id]))(target.card.requirement.id);
      else if (how === 'toggle') selectCards([...selectedCards(), ...target.cards.map((card) => card.requirement.id)]);
      else if (target.holder) selectClass(target.holder.id);
      else selectCards([]);
    });
  };

  const activate = (): void => {
    if (!here) sortBy(column);
    else if (here.type === 'group') toggleGroup(here.key);
    else if (COLUMNS[column].editor) setEditedKey(here.key);
  };

  /** As on the board, placing cards by a key moves the selection on, so that a list is placed key after key. */
  const sending = (event: KeyboardEvent): (() => void) | undefined => {
    const command = commandsIn('card')
      .flat()
      .find((each) => sends(each, event));
    if (!command) return undefined;
    const { cards } = useSelection.getState();
    const [next] = idsOf(rows.slice(row + 1)).filter((id) => !cards.has(id));
    return () => {
      runCommand(command.id);
      if (next !== undefined) selectCards([next]);
    };
  };

  const actionFor = ({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): (() => void) | undefined => {
    const isMod = ctrlKey || metaKey;
    const go = (to: number) => (): void =>
      moveTo(to, shiftKey ? 'range' : isMod && key.startsWith('Arrow') ? 'pass' : 'alone');
    const across = (to: number) => (): void => setColumn(columns[to] ?? column);
    const at = columns.indexOf(column);
    const actions: Readonly<Record<string, (() => void) | undefined>> = {
      ArrowUp: go(row - 1),
      ArrowDown: go(row + 1),
      PageUp: go(Math.max(0, row - PAGE_ROWS)),
      PageDown: go(row + PAGE_ROWS),
      Home: isMod ? go(0) : across(0),
      End: isMod ? go(rows.length - 1) : across(columns.length - 1),
      ArrowLeft: across(at - 1),
      ArrowRight: across(at + 1),
      Enter: isMod || (here?.type === 'card' && column === 'id') ? undefined : activate,
      F2: activate,
      ' ': here ? () => moveTo(row, 'toggle') : activate,
      a: isMod ? () => select(() => selectCards(idsOf(rows), current)) : undefined,
    };
    return altKey ? undefined : actions[key];
  };

  return {
    row,
    column,
    isEditing: here !== undefined && editedKey === here.key,
    activate,
    stopEditing: () => setEditedKey(undefined),
    point(to, toColumn, { shiftKey, ctrlKey, metaKey }) {
      if (toColumn) setColumn(toColumn);
      const target = rows[to];
      // The first click of a double click must leave the other selected rows for the edit.
      const isWithin = target?.type === 'card' && toColumn && COLUMNS[toColumn].editor?.many;
      const keeps = isWithin && useSelection.getState().cards.has(target.card.requirement.id);
      moveTo(to, shiftKey ? 'range' : ctrlKey || metaKey ? 'toggle' : keeps ? 'pass' : 'alone');
    },
    onKeyDown(event) {
      const action = event.target === event.currentTarget && (actionFor(event) ?? sending(event));
      if (!action) return;
      event.preventDefault();
      action();
    },
  };
}
