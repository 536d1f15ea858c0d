import type { GridRow, LinePiece, Piece } from './outline/piece';
import { cleanText, joinLines, typedMarkerOf, unwrap } from './outline/text-lines';

const RULE = /^(?:[-=~_*#] ?){3,}$/;
const TABLE_RULE = /^[-=+|: ]{3,}$/;

/** Splits a line into cells if it is a table row, written with pipes or tabs. */
export function cellsOfLine(line: string): string[] | undefined {
  const text = line.trim();
  if (/^\|.*\|/.test(text)) return text.replace(/^\||(?<!\\)\|$/g, '').split(/(?<!\\)\|/);
  const cells = text.split('\t');
  return cells.filter(Boolean).length > 1 && !typedMarkerOf(`${cells[0]} `)?.marker ? cells.map(unquoted) : undefined;
}

/** Excel puts a cell in quotes if it holds a comma or a quote. */
function unquoted(cell: string): string {
  return /^"(?=.*(?:,|""))(?:[^"]|"")*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell;
}

function indentOf(line: string): number {
  const blanks = line.slice(0, line.length - line.trimStart().length);
  return blanks.replaceAll('\t', '    ').replaceAll('\u3000', '  ').length;
}

/**
 * Reads plain text, which may have one requirement on each line, wrapped prose, typed lists, underlined headings and
 * tables.
 */
export function readText(text: string): Piece[] {
  const pieces: Piece[] = [];
  let run: LinePiece[] = [];
  let rows: GridRow[] = [];
  const endRun = (): void => {
    for (const [first, ...rest] of unwrap(run)) {
      pieces.push({ ...first, text: joinLines([first, ...rest].map((line) => line.text)) });
    }
    run = [];
  };
  const endTable = (): void => {
    if (rows.length > 0) pieces.push({ type: 'grid', rows });
    rows = [];
  };
  const lines = text.split('\n');
  lines.forEach((raw, at) => {
    const line = cleanText(raw);
    const cells = cellsOfLine(raw);
    const isBesideRow = rows.length > 0 || cellsOfLine(lines[at + 1] ?? '') !== undefined;
    if (rows.length > 0 && /^\t+$/.test(raw)) return;
    if (isBesideRow && TABLE_RULE.test(line)) {
      if (rows.length === 1) rows = rows.map((row) => ({ ...row, isHeader: true }));
    } else if (cells && isBesideRow) {
      endRun();
      // The tabs that start a row are empty cells, unless the whole table is indented by them.
      rows.push({ cells: [...(/^\t*/.exec(raw)?.[0].split('\t').slice(1) ?? []), ...cells] });
    } else if (line && !RULE.test(line)) {
      endTable();
      const title = /^(={2,6}) ?([^=]+?) ?\1$/.exec(line);
      if (title) {
        endRun();
        pieces.push({ type: 'heading', level: title[1]?.length ?? 1, text: title[2] ?? '' });
      } else run.push({ type: 'line', text: line, indent: indentOf(raw), isTight: run.length > 0 });
    } else {
      const underlined = /^[-=~]+$/.test(line) && run.length === 1 ? run.pop() : undefined;
      if (underlined) pieces.push({ type: 'heading', level: '=-~'.indexOf(line.charAt(0)) + 1, text: underlined.text });
      endRun();
      endTable();
    }
  });
  endRun();
  endTable();
  return withIndentedLists(pieces);
}

/** Lines indented under a label are list items, even without bullets. */
function withIndentedLists(pieces: readonly Piece[]): Piece[] {
  let margin: number | undefined;
  return pieces.map((piece) => {
    if (piece.type !== 'line') margin = undefined;
    else if (margin !== undefined && (piece.indent ?? 0) > margin + 1 && piece.isTight) {
      return typedMarkerOf(piece.text) ? piece : { ...piece, marker: '•' };
    } else margin = piece.indent ?? 0;
    return piece;
  });
}
