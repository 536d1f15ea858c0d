import type { LeftOutReason } from '../../../core/import/draft';
import type { NamedBytes } from '../../../schemas/files';
import { mayNameRow, sideBySideTables } from '../outline/grid-pieces';
import { type GridRow, leftOutPiece, type Piece } from '../outline/piece';
import { textOfRuns, type WorkbookCell, type WorkbookRow, type WorkbookSheet, workbookSheets } from './workbook-sheets';

const UNNAMED = /^(?:sheet|工作表|tabelle|feuil|hoja) ?\d*$/i;
/** Beside other sheets, a sheet of this name is about the workbook. */
const READ_ME =
  /^\P{L}*(?:read[ _-]?me(?: first)?|how to use(?: this \w+)?|(?:使用|填[写表]|表格|文档)说明|必读)\P{L}*$/iu;
/** WPS Office keeps a picture inside a cell as this formula, and saves the formula as the cell's text. */
const CELL_PICTURE = /^=?(?:_xlfn\.)?DISPIMG\(/;

/** Each sheet is a section. */
export function readXlsx(file: NamedBytes): Piece[] {
  const sheets = workbookSheets(file).filter(({ rows, drawings }) => rows.length + drawings.length > 0);
  return sheets.flatMap((sheet): Piece[] => {
    const { name } = sheet;
    if (sheet.isHidden) return [leftOutPiece('hidden', name)];
    const { rows, leftOut } = shownRows(sheet);
    const notes = [
      ...leftOut,
      ...sheet.comments.map((text) => leftOutPiece('comment', text)),
      ...sheet.drawings.map((text) => leftOutPiece('image', text)),
    ];
    if (READ_ME.test(name) && sheets.some((other) => other !== sheet && !other.isHidden)) {
      const lines = rows.map(({ cells }) => cells.filter(Boolean).join(' | ')).filter(Boolean);
      return [...lines.map((text) => leftOutPiece('instructions', text)), ...notes];
    }
    const grids = sideBySideTables(rows)?.map((island): Piece => ({ type: 'grid', rows: island })) ?? [
      { type: 'grid', rows, isSheet: true },
    ];
    const isTitled = rows.length > 0 && (sheets.length > 1 || !UNNAMED.test(name));
    return [...(isTitled ? [{ type: 'heading', level: 1, text: name } as const] : []), ...grids, ...notes];
  });
}

const filledCells = ({ cells }: WorkbookRow): WorkbookCell[] => cells.filter((cell) => cell !== undefined);
const isStruck = ({ runs }: WorkbookCell): boolean =>
  runs.length > 0 && runs.every((run) => run.isStruck || !run.text.trim());

/** The rows as a reader of the sheet takes them: without what is hidden or struck out. */
function shownRows(sheet: WorkbookSheet): { rows: (GridRow & { number: number })[]; leftOut: Piece[] } {
  const leftOut: Piece[] = [];
  const leaveOut = (reason: LeftOutReason, text: string): '' => {
    leftOut.push(leftOutPiece(reason, text));
    return '';
  };
  const hiddenColumns = new Map<number, string>();
  const shownText = (cell: WorkbookCell | undefined, column: number): string => {
    if (!cell) return '';
    const text = textOfRuns(cell.runs);
    if (sheet.isColumnHidden(column)) {
      if (!hiddenColumns.get(column)) hiddenColumns.set(column, text);
      return '';
    }
    const place = `${sheet.name}!${cell.address}`;
    if (CELL_PICTURE.test(cell.failure ?? text)) return leaveOut('image', place);
    if (cell.failure) return leaveOut('formula', `${place} ${cell.failure}`);
    return cell.runs.map((run) => (run.isStruck ? leaveOut('struck', run.text) : run.text)).join('');
  };

  let skipped = 0;
  const rows = sheet.rows.flatMap((row) => {
    const filled = filledCells(row);
    const subject = filled.find(({ runs }) => mayNameRow(textOfRuns(runs)));
    if (row.isHidden || (subject && isStruck(subject))) {
      leaveOut(row.isHidden ? 'hidden' : 'struck', filled.map(({ runs }) => textOfRuns(runs)).join(' | '));
      skipped++;
      return [];
    }
    const isHeader = filled.every(({ isBold }) => isBold);
    return [{ cells: Array.from(row.cells, shownText), isHeader, spanned: row.spanned, number: row.number - skipped }];
  });
  for (const header of hiddenColumns.values()) leaveOut('hidden', header);
  return { rows, leftOut };
}
