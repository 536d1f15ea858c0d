import { isName } from '../../../core/document/prose';
import { headerKindOf } from '../../../core/import/drafting/tables';
import type { LinePiece, Piece } from './piece';

/**
 * A table that was pasted as plain text may have one cell on each line. It shows by the headers that it starts with, or
 * by figures that recur at a fixed distance.
 */
export function withTablesOfLines(pieces: readonly Piece[]): Piece[] {
  const runs: (Piece | LinePiece[])[] = [];
  for (const piece of pieces) {
    const last = runs.at(-1);
    if (piece.type !== 'line' || piece.marker) runs.push(piece);
    else if (Array.isArray(last)) last.push(piece);
    else runs.push([piece]);
  }
  return runs.flatMap((run) => (Array.isArray(run) ? withTables(run) : run));
}

type Rows = string[][];

function withTables(run: readonly LinePiece[]): Piece[] {
  const lines = run.map(({ text }) => text);
  const whole = rowsUnderHeaders(lines);
  if (whole) return [gridOf(whole)];
  let end = 0;
  return run.flatMap((piece, start) => {
    if (start < end) return [];
    const rows = rowsOfFigures(lines, start);
    end = start + (rows?.flat().length ?? 0);
    return rows ? gridOf(rows) : piece;
  });
}

const gridOf = (rows: Rows): Piece => ({ type: 'grid', rows: rows.map((cells) => ({ cells })) });

const MIN_ROWS = 3;
const MAX_COLUMNS = 10;
const COMMON_HEADER =
  /^(?:skills?|weapon|enemy|character|level|condition|trigger|reward|rarity|duration|技能|武器|敌人|角色|职业|等级|条件|奖励|品质|生命值?|血量|速度|范围|消耗)$/i;

function rowsUnderHeaders(lines: readonly string[]): Rows | undefined {
  const width = lines.findIndex((line) => !headerKindOf(line) && !COMMON_HEADER.test(line));
  const height = lines.length / width;
  if (width < 2 || !Number.isInteger(height) || height < MIN_ROWS) return undefined;
  const rows = Array.from({ length: height }, (_, row) => lines.slice(row * width, (row + 1) * width));
  return rows.every(([first = '']) => isName(first) || /^\d+$/.test(first)) ? rows : undefined;
}

const isFigure = (line: string): boolean => /^[-+$¥]?\d[\d.,:~–-]* ?\S{0,4}$/.test(line);

/** A header of names, and rows that each start with a name and have their figures in the same columns. */
function rowsOfFigures(lines: readonly string[], start: number): Rows | undefined {
  const figure = lines.slice(start, start + MAX_COLUMNS * 2).findIndex(isFigure);
  const shapeOf = (cells: readonly string[]): string => cells.map(isFigure).join();
  for (let width = Math.max(2, Math.ceil((figure + 1) / 2)); width < figure; width++) {
    const rowAt = (row: number): string[] => lines.slice(start + row * width, start + (row + 1) * width);
    const rows = [rowAt(0)];
    if (!rowAt(0).every((cell) => isName(cell, 3))) return undefined;
    const shape = shapeOf(rowAt(1));
    for (let row = rowAt(1); shapeOf(row) === shape && isName(row[0] ?? ''); row = rowAt(rows.length)) rows.push(row);
    if (rows.length >= MIN_ROWS) return rows;
  }
  return undefined;
}
