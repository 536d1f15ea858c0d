import type { GridRow } from './piece';

export const isFigure = (cell: string): boolean => /^[-+$€¥]?[\d.,]+ ?\S{0,2}$/.test(cell);

const FIGURES_OF_A_CALCULATION = 0.35;

/**
 * A balancing sheet has small tables of numbers side by side, with empty columns between them. Returns those tables, or
 * undefined for any other sheet, whose empty rows and columns are only spacing.
 */
export function islandsOf(rows: readonly (GridRow & { readonly number: number })[]): GridRow[][] | undefined {
  const cells = rows.flatMap((row) => row.cells).filter(Boolean);
  if (cells.filter(isFigure).length < cells.length * FIGURES_OF_A_CALCULATION) return undefined;
  const bands: GridRow[][] = [];
  rows.forEach((row, at) => {
    if (rows[at - 1]?.number !== row.number - 1 || !bands.at(-1)?.push(row)) bands.push([row]);
  });
  const split = bands.map(sideBySide);
  const isWide = (table: readonly GridRow[]): boolean => table.length > 2 && table.some((row) => row.cells.length > 1);
  return split.some((tables) => tables.length > 1 && tables.every(isWide)) ? split.flat() : undefined;
}

function sideBySide(band: readonly GridRow[]): GridRow[][] {
  const used = new Set(band.flatMap(({ cells }) => cells.flatMap((cell, column) => (cell ? [column] : []))));
  const starts = [...used].filter((column) => !used.has(column - 1)).sort((a, b) => a - b);
  return starts.map((start) => {
    let end = start;
    while (used.has(end)) end++;
    return band.map((row) => ({ ...row, cells: row.cells.slice(start, end) }));
  });
}
