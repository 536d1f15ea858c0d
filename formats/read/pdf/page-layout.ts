import type { Segment } from './segments';

/** Consecutive lines that are aligned vertically, as in a paragraph, a list or a cell. */
export type Stack = [Segment, ...Segment[]];

/** A multiple of the font size. */
const WIDEST_LEADING = 2.1;

const leftOf = (stack: Stack): number => stack.reduce((least, { left }) => Math.min(least, left), Infinity);
export const rightOf = (stack: Stack): number => stack.reduce((most, { right }) => Math.max(most, right), 0);

const TALLEST_CELL = 24;

const bottomOf = (stack: Stack): number => (stack.at(-1) ?? stack[0]).y;

function stacksOf(segments: readonly Segment[]): Stack[] {
  const stacks: Stack[] = [];
  segments.forEach((segment, at) => {
    const last = segments[at - 1];
    const isUnder = last && segment.y > last.y && segment.y - last.y < last.size * WIDEST_LEADING;
    const overlaps = last && segment.left < last.right && segment.right > last.left;
    const neighbour = stacks.at(-2)?.at(-1);
    const leavesCell =
      last &&
      neighbour &&
      neighbour.right < last.left &&
      neighbour.y >= (stacks.at(-1)?.[0].y ?? 0) - 1 &&
      segment.left < neighbour.right;
    if (!isUnder || !overlaps || leavesCell || !stacks.at(-1)?.push(segment)) stacks.push([segment]);
  });
  return stacks;
}

/** Groups a page's text into rows of stacks. A row with one stack is prose, and a row with several is a table row. */
export function rowsOfPage(segments: readonly Segment[]): Stack[][] {
  const rows: Stack[][] = [];
  for (const stack of stacksOf(segments)) {
    const row = rows.at(-1) ?? [];
    const before = row.at(-1);
    const cell = before && row.length === 1 ? firstCellIn(before, stack) : before;
    if (!before || !cell || !isBeside(stack, cell, row)) rows.push([stack]);
    else if (cell.length === before.length) row.push(stack);
    else {
      before.length -= cell.length;
      rows.push([cell, stack]);
    }
  }
  return rows;
}

/** Separates a table's first cell from the text above it, which may be as close as the cell's own lines are. */
function firstCellIn(stack: Stack, next: Stack): Stack | undefined {
  const { size } = stack.at(-1) ?? stack[0];
  const endTogether = Math.abs(bottomOf(stack) - bottomOf(next)) < 1;
  const isBefore = (line: Segment): boolean =>
    line.right > leftOf(next) || line.size !== size || (endTogether && line.y < next[0].y - 1);
  const [first, ...rest] = stack.slice(stack.findLastIndex(isBefore) + 1);
  return first && [first, ...rest];
}

/** Two tall stacks side by side are the columns of the page, not table cells. */
function isBeside(stack: Stack, cell: Stack, row: readonly Stack[]): boolean {
  const slack = stack[0].size;
  const sharesHeight = [cell, ...row.slice(0, -1)].some(
    (other) => stack[0].y < bottomOf(other) + slack && bottomOf(stack) > other[0].y - slack,
  );
  return (
    sharesHeight &&
    leftOf(stack) > rightOf(cell) - 1 &&
    (cell.length < TALLEST_CELL / 3 || stack.length + cell.length < TALLEST_CELL)
  );
}

/** An empty cell leaves no text, so a row's cells are matched by position to the columns of the table's widest row. */
export function alignedTo(columns: readonly Stack[], row: readonly Stack[]): (Stack | undefined)[] {
  if (row.length >= columns.length) return [...row];
  const cells: (Stack | undefined)[] = [];
  for (const cell of row) {
    const distances = columns.map((column) =>
      Math.min(
        Math.abs(leftOf(column) - leftOf(cell)),
        Math.abs(leftOf(column) + rightOf(column) - leftOf(cell) - rightOf(cell)) / 2,
      ),
    );
    cells[Math.max(cells.length, distances.indexOf(Math.min(...distances)))] = cell;
  }
  return Array.from(cells);
}
