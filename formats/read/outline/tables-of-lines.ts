import { isName } from '../../../core/document/prose';
import { headerKindOf } from '../../../core/import/drafting/tables';
import type { LinePiece, Piece } from './piece';

/** A table that was pasted as plain text may have one cell on each line. It shows by the headers that it starts with. */
export function withTablesOfLines(pieces: readonly Piece[]): Piece[] {
  const runs: (Piece | LinePiece[])[] = [];
  for (const piece of pieces) {
    const last = runs.at(-1);
    if (piece.type !== 'line' || piece.marker) runs.push(piece);
    else if (Array.isArray(last)) last.push(piece);
    else runs.push([piece]);
  }
  return runs.flatMap((run) => (Array.isArray(run) ? (tableOf(run.map(({ text }) => text)) ?? run) : run));
}

const MIN_ROWS = 3;

function tableOf(lines: readonly string[]): Piece | undefined {
  const width = lines.findIndex((line) => !headerKindOf(line));
  const height = lines.length / width;
  if (width < 2 || !Number.isInteger(height) || height < MIN_ROWS) return undefined;
  const rows = Array.from({ length: height }, (_, row) => ({ cells: lines.slice(row * width, (row + 1) * width) }));
  return rows.every(({ cells: [first = ''] }) => isName(first) || /^\d+$/.test(first))
    ? { type: 'grid', rows }
    : undefined;
}
