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
export const HEADER_ROW = -1;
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
  /** Handles a click on a cell. */
  click(row: number, column: ColumnId | undefined, modifiers: Modifiers): void;
  /** Handles a double click or Enter, which sorts by a header, folds a group or edits a cell. */
  activate(): void;
  stopEditing(): void;
  onKeyDown(event: KeyboardEvent): void;
}

const idsOf = (rows: readonly TableRow[]): string[] =>
  rows.flatMap((row) => (row.type === 'card' ? row.card.requirement.id : []));

function isPlacementShortcut(command: Command, { nativeEvent }: KeyboardEvent): boolean {
  const isPressed = command.keys?.some((keys) => matchesKeys(nativeEvent, keys)) ?? false;
  return isPressed && /^card\.(?:place-|unplace|set-aside|delete)/.test(command.id) && isAvailable(command);
}

/** Tracks the active cell. It stays on its card when the rows are re-sorted, and the selection follows it. */
export function useCursor(rows: readonly TableRow[], columns: readonly ColumnId[]): Cursor {
  const current = useSelection((selection) => selection.current);
  const [place, setPlace] = useState({ key: current === undefined ? '' : cardKey(current), row: HEADER_ROW });
  const [wanted, setColumn] = useState<ColumnId>('text');
  const [editedKey, setEditedKey] = useState<string>();
  const anchor = useRef(place.key);
  const isOwnSelection = useRef(false);
  const found = rows[place.row]?.key === place.key ? place.row : rows.findIndex(({ key }) => key === place.key);
  const row = found >= 0 ? found : Math.min(place.row, rows.length - 1);
  const column = columns.includes(wanted) ? wanted : 'text';
  const activeRow = rows[row];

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

  const moveTo = (to: number, how: 'replace' | 'range' | 'toggle' | 'keep'): void => {
    const next = Math.max(HEADER_ROW, Math.min(to, rows.length - 1));
    const target = rows[next];
    const start = rows.findIndex(({ key }) => key === anchor.current);
    setPlace({ key: target?.key ?? '', row: next });
    if (!target || how === 'keep') return;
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
    if (!activeRow) sortBy(column);
    else if (activeRow.type === 'group') toggleGroup(activeRow.key);
    else if (COLUMNS[column].editor) setEditedKey(activeRow.key);
  };

  /** As on the board, placing cards with a shortcut selects the next card, so a list can be placed by keyboard. */
  const placementActionFor = (event: KeyboardEvent): (() => void) | undefined => {
    const command = commandsIn('card')
      .flat()
      .find((each) => isPlacementShortcut(each, event));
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
      moveTo(to, shiftKey ? 'range' : isMod && key.startsWith('Arrow') ? 'keep' : 'replace');
    const goToColumn = (to: number) => (): void => setColumn(columns[to] ?? column);
    const at = columns.indexOf(column);
    const actions: Readonly<Record<string, (() => void) | undefined>> = {
      ArrowUp: go(row - 1),
      ArrowDown: go(row + 1),
      PageUp: go(Math.max(0, row - PAGE_ROWS)),
      PageDown: go(row + PAGE_ROWS),
      Home: isMod ? go(0) : goToColumn(0),
      End: isMod ? go(rows.length - 1) : goToColumn(columns.length - 1),
      ArrowLeft: goToColumn(at - 1),
      ArrowRight: goToColumn(at + 1),
      Enter: isMod || (activeRow?.type === 'card' && column === 'id') ? undefined : activate,
      F2: activate,
      ' ': activeRow ? () => moveTo(row, 'toggle') : activate,
      a: isMod ? () => select(() => selectCards(idsOf(rows), current)) : undefined,
    };
    return altKey ? undefined : actions[key];
  };

  return {
    row,
    column,
    isEditing: activeRow !== undefined && editedKey === activeRow.key,
    activate,
    stopEditing: () => setEditedKey(undefined),
    click(to, toColumn, { shiftKey, ctrlKey, metaKey }) {
      if (toColumn) setColumn(toColumn);
      const target = rows[to];
      // The first click of a double click must keep the selection, so that the edit applies to all selected rows.
      const isBulkEditable = target?.type === 'card' && toColumn && COLUMNS[toColumn].editor?.allowsBulkEdit;
      const keepsSelection = isBulkEditable && useSelection.getState().cards.has(target.card.requirement.id);
      moveTo(to, shiftKey ? 'range' : ctrlKey || metaKey ? 'toggle' : keepsSelection ? 'keep' : 'replace');
    },
    onKeyDown(event) {
      const action = event.target === event.currentTarget && (actionFor(event) ?? placementActionFor(event));
      if (!action) return;
      event.preventDefault();
      action();
    },
  };
}
