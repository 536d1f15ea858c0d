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
  /** In a cell or a heading, where code and links are plain words. */
  readonly isCell?: boolean;
  readonly size?: number;
}

interface StyledLine {
  readonly text: string;
  readonly runs: readonly Run[];
}

/** A paragraph of styled text, a piece for each line that stands on its own. */
export function runPieces(runs: readonly Run[], list: Pick<Line, 'marker' | 'indent'>): Piece[] {
  const lines = linesOfRuns(runs);
  const text = lines.map((line) => line.text).join('\n');
  const inked = runs.filter((run) => run.text.trim());
  if (inked.length > 0 && !inked.some(({ isCell }) => isCell)) {
    const isCode = inked.every((run) => run.isCode) && (!list.marker || /[;{}]$/.test(text));
    if (isCode) return [{ type: 'code', text }];
    const isEntry =
      inked.some((run) => run.isInnerLink) && inked.every((run) => run.isInnerLink || !/\p{L}/u.test(run.text));
    if (isEntry) return [{ type: 'left-out', reason: 'contents', text }];
  }
  return unwrap(lines).map((group, index): Line => {
    const worded = group.flatMap((line) => line.runs).filter((run) => /[\p{L}\p{N}]/u.test(run.text));
    const isUnderItem = index > 0 && list.marker !== undefined;
    const joined = joinLines(group.map((line) => line.text));
    return {
      type: 'line',
      text: joined,
      marker: isUnderItem ? (typedMarkerOf(joined)?.marker ?? '•') : list.marker,
      indent: (list.indent ?? 0) + (isUnderItem ? INDENT_PER_LEVEL : 0),
      isBold: worded.every((run) => run.isBold),
      size: worded.at(-1)?.size,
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

/** What a cell or a heading says, a line for each paragraph in it. */
export function textOfPieces(pieces: readonly Piece[]): string {
  return pieces
    .flatMap((piece) => {
      if (piece.type === 'grid') return piece.rows.map(({ cells }) => cells.join(' '));
      return piece.type === 'left-out' || piece.type === 'row' ? [] : [piece.text];
    })
    .join('\n');
}
