import { type KeyboardEvent, useEffect, useRef, useState } from 'react';
import type { Assessment } from '../../core/rules/finding';
import { selectCards, selectClass, selectedCards, toggleCard, useSelection } from '../store/selection';
import { type CellRange, clearRange } from './cell-range';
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

/** A group's row has no column. */
export interface CellPosition {
  readonly row: number;
  readonly column?: ColumnId;
}

export interface Cursor {
  readonly row: number;
  readonly column: ColumnId;
  /** The active cell, with the cells of the other selected rows and columns. It is empty on a header or a group. */
  readonly range: CellRange;
  readonly editing?: { readonly isTyped: boolean };
  /** Handles a click on a cell. */
  click(row: number, column: ColumnId | undefined, modifiers: Modifiers): void;
  drag(from: CellPosition, to: Required<CellPosition>): void;
  /** Handles a double click or Enter, which sorts by a header, folds a group or edits a cell. */
  activate(): void;
  stopEditing(): void;
  step(rows: number, columns: number): void;
  onKeyDown(event: KeyboardEvent): void;
}

export const cardsOf = (rows: readonly TableRow[]): Assessment[] =>
  rows.flatMap((row) => (row.type === 'card' ? row.card : []));
const idsOf = (rows: readonly TableRow[]): string[] => cardsOf(rows).map(({ requirement }) => requirement.id);

/** Whether the key would put text in a field, at once or through a dead key or an input method. AltGr is Ctrl+Alt. */
function isTextKey({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return !metaKey && (!ctrlKey || altKey) && ([...key].length === 1 || key === 'Dead' || key === 'Process');
}

/** Tracks the active cell. It stays on its card when the rows are re-sorted, and the selection follows it. */
export function useCursor(rows: readonly TableRow[], columns: readonly ColumnId[]): Cursor {
  const { current, cards: selected } = useSelection();
  const [place, setPlace] = useState({ key: current === undefined ? '' : cardKey(current), row: HEADER_ROW });
  const [wanted, setColumns] = useState<Record<'active' | 'anchor', ColumnId>>({ active: 'text', anchor: 'text' });
  const [editing, setEditing] = useState<{ key: string; isTyped: boolean }>();
  const anchor = useRef(place.key);
  const isOwnSelection = useRef(false);
  const found = rows[place.row]?.key === place.key ? place.row : rows.findIndex(({ key }) => key === place.key);
  const row = found >= 0 ? found : Math.min(place.row, rows.length - 1);
  const column = columns.includes(wanted.active) ? wanted.active : 'text';
  const at = columns.indexOf(column);
  const anchorAt = columns.includes(wanted.anchor) ? columns.indexOf(wanted.anchor) : at;
  const activeRow = rows[row];
  const activeCards = cardsOf(activeRow ? [activeRow] : []);
  const isSelected = ({ requirement }: Assessment): boolean => selected.has(requirement.id);
  const range = {
    cards: activeCards.some(isSelected) ? cardsOf(rows).filter(isSelected) : activeCards,
    columns: columns.slice(Math.min(at, anchorAt), Math.max(at, anchorAt) + 1),
  };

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
    else if (COLUMNS[column].editor) setEditing({ key: activeRow.key, isTyped: false });
  };

  const moveToColumn = (to: ColumnId, extendsRange = false): void =>
    setColumns((last) => ({ active: to, anchor: extendsRange ? last.anchor : to }));

  /** The key itself goes on to the editor, which has the focus by the time that the browser inserts its text. */
  const startTyping = (event: KeyboardEvent): void => {
    // No letter or digit may reach the board's shortcuts, which would move the selected cards.
    event.stopPropagation();
    if (activeRow?.type === 'card' && COLUMNS[column].editor) setEditing({ key: activeRow.key, isTyped: true });
  };

  const actionFor = ({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): (() => void) | undefined => {
    const isMod = ctrlKey || metaKey;
    const goToColumn = (to: number) => (): void => moveToColumn(columns[to] ?? column, shiftKey);
    const go = (to: number) => (): void => {
      moveToColumn(column, shiftKey);
      moveTo(to, shiftKey ? 'range' : isMod && key.startsWith('Arrow') ? 'keep' : 'replace');
    };
    const actions: Readonly<Record<string, (() => void) | undefined>> = {
      ArrowUp: go(row - 1),
      ArrowDown: go(row + 1),
      PageUp: go(Math.max(0, row - PAGE_ROWS)),
      PageDown: go(row + PAGE_ROWS),
      Home: isMod ? go(0) : goToColumn(0),
      End: isMod ? go(rows.length - 1) : goToColumn(columns.length - 1),
      ArrowLeft: goToColumn(at - 1),
      ArrowRight: goToColumn(at + 1),
      Enter: isMod ? undefined : activate,
      F2: activate,
      Delete: () => clearRange(range),
      Backspace: () => clearRange(range),
      ' ': activeRow ? () => moveTo(row, 'toggle') : activate,
      a: isMod ? () => select(() => selectCards(idsOf(rows), current)) : undefined,
    };
    return altKey ? undefined : actions[key];
  };

  return {
    row,
    column,
    range,
    editing: activeRow && editing?.key === activeRow.key ? editing : undefined,
    activate,
    stopEditing: () => setEditing(undefined),
    step(down, across) {
      moveToColumn(columns[at + across] ?? column);
      if (down !== 0) moveTo(row + down, 'replace');
    },
    click(to, toColumn, { shiftKey, ctrlKey, metaKey }) {
      if (toColumn) moveToColumn(toColumn, shiftKey);
      const target = rows[to];
      // The first click of a double click must keep the selection, so that the edit applies to all selected rows.
      const isBulkEditable = target?.type === 'card' && toColumn && COLUMNS[toColumn].editor?.allowsBulkEdit;
      const keepsSelection = isBulkEditable && isSelected(target.card);
      moveTo(to, shiftKey ? 'range' : ctrlKey || metaKey ? 'toggle' : keepsSelection ? 'keep' : 'replace');
    },
    drag(from, to) {
      anchor.current = rows[from.row]?.key ?? '';
      setColumns({ active: to.column, anchor: from.column ?? to.column });
      moveTo(to.row, 'range');
    },
    onKeyDown(event) {
      if (event.target !== event.currentTarget) return;
      const action = actionFor(event);
      if (action) {
        event.preventDefault();
        action();
      } else if (isTextKey(event)) startTyping(event);
    },
  };
}
