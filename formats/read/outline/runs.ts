import { cleanText } from './clean-text';
import { INDENT_PER_LEVEL, type Line, type Piece } from './piece';
import { typedMarkerOf } from './typed-marker';
import { joinLines, unwrap } from './unwrap';

/** A stretch of text in one style. A line feed in it is a line break. */
export interface Run {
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
  readonly runs: readonly Run[];
}

/** Turns a paragraph of styled text into pieces, one for each line that does not continue the line before. */
export function runPieces(runs: readonly Run[], list: Pick<Line, 'marker' | 'indent'>): Piece[] {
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
  return unwrap(lines).map((group, index): Line => {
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

function linesOfRuns(runs: readonly Run[]): StyledLine[] {
  const lines: Run[][] = [[]];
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
      return piece.type === 'left-out' || piece.type === 'row' ? [] : [piece.text];
    })
    .join('\n');
}
