import type { Folder, Slot } from './arrangement';
import { COMPACT_TITLE, gapAbove, type IsUnfolded, type Item, leastHeightOf } from './stack';

/** A folder's heading, and the classes that are shown under it. */
export type ListedFolder = readonly [Folder, ...Slot[]];

/** Items that stand one above the other, and the least height that they need. */
interface Pile {
  readonly items: Item[];
  height: number;
}

/** A folder's heading, and then each of its classes, measured once. */
type MeasuredFolder = readonly Pile[];

const LIMIT_STEP = COMPACT_TITLE / 2;

/** Shares folders out among at most so many columns, which are no taller than they must be, or than `allowed`. */
export function packFolders(
  folders: readonly ListedFolder[],
  isUnfolded: IsUnfolded,
  { mostColumns, allowed }: { readonly mostColumns: number; readonly allowed: number },
): Item[][] {
  const measured = folders.map((folder) =>
    folder.map((item, at) => ({ items: [item], height: gapAbove(item, at) + leastHeightOf(item, isUnfolded) })),
  );
  const total = joined(measured.flat()).height;
  // The loop ends, because one column holds everything once the limit reaches the total.
  for (let limit = Math.max(allowed, total / mostColumns); ; limit += LIMIT_STEP) {
    for (const pack of [packWhole, packRunningOn]) {
      const columns = pack(measured, limit);
      const fits = columns.length <= mostColumns && columns.every(({ height }) => height <= limit);
      if (fits) return columns.map(({ items }) => items);
    }
  }
}

function append(pile: Pile, { items, height }: Pile): Pile {
  pile.items.push(...items);
  pile.height += height;
  return pile;
}

const joined = (piles: readonly Pile[]): Pile => piles.reduce(append, { items: [], height: 0 });

/** Each folder goes in the first column that has room for all of it. */
function packWhole(folders: readonly MeasuredFolder[], limit: number): Pile[] {
  const columns: Pile[] = [];
  for (const folder of folders.map(joined)) {
    const column = columns.find(({ height }) => height + folder.height <= limit);
    if (column) append(column, folder);
    else columns.push(folder);
  }
  return columns;
}

/** A folder that does not fit runs on in the next column, under its heading again. */
function packRunningOn(folders: readonly MeasuredFolder[], limit: number): Pile[] {
  const columns: Pile[] = [];
  for (const folder of folders) {
    // A heading stays with its first class.
    const start = joined(folder.slice(0, 2));
    for (const run of [start, ...folder.slice(2)]) {
      const column = columns.at(-1);
      if (column && column.height + run.height <= limit) append(column, run);
      else columns.push(run === start ? start : joined([...folder.slice(0, 1), run]));
    }
  }
  return columns;
}
