import type { Segment } from './segments';

/** Lines one under another, as in a paragraph, a list or a cell. */
export type Stack = [Segment, ...Segment[]];

/** In units of the type's size. */
const WIDEST_LEADING = 2.1;

export const leftOf = (stack: Stack): number => stack.reduce((least, { left }) => Math.min(least, left), Infinity);
export const rightOf = (stack: Stack): number => stack.reduce((most, { right }) => Math.max(most, right), 0);

/** A page's text as rows of stacks. A row of one is running text; a row of several is a row of a table. */
export function rowsOfPage(segments: readonly Segment[]): Stack[][] {
  const rows: Stack[][] = [];
  for (const segment of segments) {
    const row = rows.at(-1);
    const stack = row?.at(-1);
    const last = stack?.at(-1);
    if (!row || !stack || !last) {
      rows.push([[segment]]);
      continue;
    }
    const drop = segment.y - last.y;
    const overlaps = segment.left < last.right && segment.right > last.left;
    const neighbour = row.at(-2);
    const staysInCell = !neighbour || segment.left > rightOf(neighbour);
    if (drop > 0 && drop < last.size * WIDEST_LEADING && overlaps && staysInCell) stack.push(segment);
    else if (isBeside(segment, stack, last)) {
      // The lines that reach over the new cell, or stand well above it, were text before the table.
      const above =
        row.length > 1
          ? -1
          : stack.findLastIndex(({ right, y }) => right > segment.left || y < segment.y - last.size * 3);
      const [first, ...rest] = stack.slice(above + 1);
      if (above >= 0 && first) {
        stack.length = above + 1;
        rows.push([[first, ...rest], [segment]]);
      } else row.push([segment]);
    } else rows.push([[segment]]);
  }
  return rows;
}

/** Not the top of a page's second column, which starts far above where the first one ends. */
function isBeside(segment: Segment, stack: Stack, last: Segment): boolean {
  const top = Math.max(stack[0].y, last.y - last.size * 8);
  return segment.left > last.right && segment.y < last.y + last.size * 2.5 && segment.y > top - last.size * 4;
}

/** The cells of a row under the columns of the table's widest row, since an empty cell leaves no text. */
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
