import { LIMITS } from '../../../core/cards/limits';
import type { GridRow, Piece } from './piece';
import { textOfPieces } from './runs';

export interface SpanningCell {
  readonly pieces: readonly Piece[];
  readonly colSpan: number;
  readonly rowSpan: number;
  readonly isHeader?: boolean;
}

/**
 * Converts an HTML or Word table. A cell that spans rows is repeated in each, and a table that only lays out text
 * yields that text.
 */
export function tableOfCells(table: readonly (readonly SpanningCell[])[]): Piece[] {
  const contents = table.flat().flatMap(({ pieces }) => pieces);
  const isLayoutTable = table.length === 1 && (table[0]?.length === 1 || contents.some(({ type }) => type !== 'line'));
  if (isLayoutTable) return contents;
  const spans: { text: string; rows: number }[] = [];
  const rows = table.map((cells): GridRow => {
    const texts: string[] = [];
    const fillSpans = (): void => {
      for (let span = spans[texts.length]; span && span.rows-- > 0; span = spans[texts.length]) texts.push(span.text);
    };
    for (const { pieces, colSpan, rowSpan } of cells) {
      fillSpans();
      const text = textOfPieces(pieces);
      spans[texts.length] = { text, rows: rowSpan - 1 };
      texts.push(text);
      for (let more = Math.min(colSpan, LIMITS.columns); more > 1; more--) texts.push('');
    }
    fillSpans();
    const isBold = cells.every(({ pieces }) => pieces.every((piece) => piece.type !== 'line' || piece.isBold));
    return { cells: texts, isHeader: isBold || cells.every(({ isHeader }) => isHeader) };
  });
  return [{ type: 'grid', rows }, ...contents.filter(({ type }) => type === 'left-out')];
}
