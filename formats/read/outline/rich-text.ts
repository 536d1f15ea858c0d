import { DOCUMENT_LIMITS } from '../../../core/import/limits';
import { mayNameRow } from './grid-pieces';
import { type GridRow, INDENT_PER_LEVEL, isAside, type LinePiece, leftOutPiece, type Piece } from './piece';
import { cleanText, joinLines, typedMarkerOf, unwrap } from './text-lines';

/** A stretch of text in one style. A line feed in it is a line break. */
export interface TextRun {
  readonly text: string;
  readonly isBold?: boolean;
  readonly isCode?: boolean;
  /** A link to another place in the same document. */
  readonly isInnerLink?: boolean;
  /** The run is in a table cell or a heading, where code and links count as plain text. */
  readonly isCell?: boolean;
  readonly size?: number;
}

interface StyledLine {
  readonly text: string;
  readonly runs: readonly TextRun[];
}

/** Turns a paragraph of styled text into pieces, one for each line that does not continue the line before. */
export function runPieces(runs: readonly TextRun[], list: Pick<LinePiece, 'marker' | 'indent'>): Piece[] {
  const lines = linesOfRuns(runs);
  const text = lines.map((line) => line.text).join('\n');
  const nonBlank = runs.filter((run) => run.text.trim());
  if (nonBlank.length > 0 && !nonBlank.some(({ isCell }) => isCell)) {
    const isCode = nonBlank.every((run) => run.isCode) && (!list.marker || /[;{}]$/.test(text));
    if (isCode) return [{ type: 'code', text }];
    const isContentsEntry =
      nonBlank.some((run) => run.isInnerLink) && nonBlank.every((run) => run.isInnerLink || !/\p{L}/u.test(run.text));
    if (isContentsEntry) return [{ type: 'left-out', reason: 'contents', text }];
  }
  return unwrap(lines).map((group, index): LinePiece => {
    const withWords = group.flatMap((line) => line.runs).filter((run) => /[\p{L}\p{N}]/u.test(run.text));
    const isUnderItem = index > 0 && list.marker !== undefined;
    const joined = joinLines(group.map((line) => line.text));
    return {
      type: 'line',
      text: joined,
      marker: isUnderItem ? (typedMarkerOf(joined)?.marker ?? '•') : list.marker,
      indent: (list.indent ?? 0) + (isUnderItem ? INDENT_PER_LEVEL : 0),
      isBold: withWords.every((run) => run.isBold),
      size: withWords.at(-1)?.size,
      isTight: index > 0,
    };
  });
}

function linesOfRuns(runs: readonly TextRun[]): StyledLine[] {
  const lines: TextRun[][] = [[]];
  for (const run of runs) {
    run.text.split('\n').forEach((text, index) => {
      if (index > 0) lines.push([]);
      lines.at(-1)?.push({ ...run, text });
    });
  }
  const styled = lines.map((line) => ({ runs: line, text: cleanText(line.map(({ text }) => text).join('')) }));
  return styled.filter(({ text }) => text);
}

/** Returns the plain text of a cell or a heading, with one line for each paragraph. */
export function textOfPieces(pieces: readonly Piece[]): string {
  return pieces
    .flatMap((piece) => {
      if (piece.type === 'grid') return piece.rows.map(({ cells }) => cells.join(' '));
      return isAside(piece) || piece.type === 'row' ? [] : [piece.text];
    })
    .join('\n');
}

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
  const isLayoutTable =
    table.length === 1 &&
    (table[0]?.length === 1 || contents.some(({ type }) => type !== 'line' && type !== 'left-out'));
  if (isLayoutTable) return contents;
  const spans: { text: string; rows: number }[] = [];
  const asides = contents.filter(isAside);
  const rows = table.flatMap((cells): GridRow[] => {
    const texts: string[] = [];
    const spanned: number[] = [];
    const fillSpans = (): void => {
      for (let span = spans[texts.length]; span && span.rows-- > 0; span = spans[texts.length]) texts.push(span.text);
    };
    for (const { pieces, colSpan, rowSpan } of cells) {
      fillSpans();
      const text = textOfPieces(pieces);
      spans[texts.length] = { text, rows: rowSpan - 1 };
      texts.push(text);
      for (let more = Math.min(colSpan, DOCUMENT_LIMITS.columns); more > 1; more--) spanned.push(texts.push('') - 1);
    }
    fillSpans();
    const subject = cells.find(({ pieces }) => pieces.some((piece) => 'text' in piece && mayNameRow(piece.text)));
    if (subject?.pieces.every((piece) => piece.type === 'left-out' && piece.reason === 'struck')) {
      asides.push(leftOutPiece('struck', texts.filter(Boolean).join(' | ')));
      return [];
    }
    const isBold = cells.every(({ pieces }) =>
      pieces.every((piece) => piece.type !== 'line' || piece.isBold || piece.isNote),
    );
    return [{ cells: texts, spanned, isHeader: isBold || cells.every(({ isHeader }) => isHeader) }];
  });
  return [{ type: 'grid', rows }, ...asides];
}
