import type { Assessment } from '../../core/rules/finding';
import { type Cells, copiedCells, pastedCells } from '../../formats/sheet/clipboard-cells';
import { message } from '../../messages/translator';
import { notify } from '../store/notices';
import { currentT } from '../store/preferences';
import { currentProject } from '../store/project';
import { COLUMNS, type ColumnId } from './columns';
import { type CellWrite, writeCells } from './write-cells';

/** Some cells, in the order in which the table shows them. A hidden row or column is never part of a range. */
export interface CellRange {
  readonly cards: readonly Assessment[];
  readonly columns: readonly ColumnId[];
}

/** A suggested class is copied as what the card is, unplaced, so that pasting it does not place anything. */
function textOf(card: Assessment, column: ColumnId): string {
  const t = currentT();
  const { text, unset } = COLUMNS[column].content({ project: currentProject(), card, t });
  return column === 'class' && unset === 'guess' ? t('contract.unplaced') : text;
}

export function clearRange({ cards, columns }: CellRange): void {
  // A range may span a column that cannot be edited, which needs no warning unless it is all that there is.
  const editable = columns.filter((column) => COLUMNS[column].editor || columns.length === 1);
  writeCells(cards.flatMap(({ requirement: { id } }) => editable.map((column) => ({ id, column, text: '' }))));
}

export function copyRange({ cards, columns }: CellRange, clipboard: DataTransfer): void {
  const { text, html } = copiedCells(cards.map((card) => columns.map((column) => textOf(card, column))));
  clipboard.setData('text/plain', text);
  clipboard.setData('text/html', html);
}

/** As in a spreadsheet, the cells repeat to fill a range that they divide evenly. Otherwise they start at its corner. */
function span<Item>(selected: readonly Item[], all: readonly Item[], length: number): (Item | undefined)[] {
  if (selected.length % length === 0) return [...selected];
  const start = all.findIndex((each) => selected.includes(each));
  return Array.from({ length }, (_, index) => all[start + index]);
}

/** Pairs each pasted row with a card. Rows that bring their ids go to those cards, however they were sorted since. */
function pastedRows(rows: Cells, range: CellRange, table: CellRange): [Assessment | undefined, readonly string[]][] {
  if (range.columns[0] !== 'id') {
    return span(range.cards, table.cards, rows.length).map((card, index) => [card, rows[index % rows.length] ?? []]);
  }
  const cards = new Map<string | undefined, Assessment>(table.cards.map((card) => [card.requirement.id, card]));
  return rows.map((cells) => [cards.get(cells[0]?.trim()), cells]);
}

export function pasteInto(range: CellRange, table: CellRange, clipboard: DataTransfer): void {
  if (!clipboard.types.includes('text/plain')) return;
  const rows = pastedCells(clipboard.getData('text/plain'));
  const width = rows.reduce((most, { length }) => Math.max(most, length), 1);
  const columns = span(range.columns, table.columns, width);
  const writes: CellWrite[] = [];
  let leftOut = 0;
  for (const [card, cells] of pastedRows(rows, range, table)) {
    for (const [index, column] of columns.entries()) {
      const text = cells[index % width];
      if (text === undefined) continue;
      if (!card || !column) leftOut += text.trim() ? 1 : 0;
      // A guess or a proposal that is pasted back unchanged stays one.
      else if (text !== textOf(card, column)) writes.push({ id: card.requirement.id, column, text });
    }
  }
  writeCells(writes);
  if (leftOut > 0) notify(message('table.no-room', { count: leftOut }), { tone: 'warning' });
}
