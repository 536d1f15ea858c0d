import { escapeHtml } from '../write/escape';
import { escapeFormula, FORMULA_START, unescapeFormula } from './spreadsheet-quirks';

export type Cells = readonly (readonly string[])[];

/** A spreadsheet evaluates what is pasted into it. A word joiner stops that, and does not show in a wiki. */
const WORD_JOINER = '\u2060';

export function cellHtml(text: string): string {
  // Excel would start a new row at a plain line break.
  const lines = escapeHtml(text).replace(/\r\n?|\n/g, '<br style="mso-data-placement:same-cell">');
  return FORMULA_START.test(text) ? WORD_JOINER + lines : lines;
}

function cellText(cell: string): string {
  const text = /^-[\d.]+$/.test(cell) ? cell : escapeFormula(cell);
  return /^"|[\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Formats cells as spreadsheets copy them. The HTML marks each as text, so that Excel does not make a date of `1/2`. */
export function copiedCells(rows: Cells): { text: string; html: string } {
  const tags = rows.map((cells) => cells.map((cell) => `<td style="mso-number-format:'\\@'">${cellHtml(cell)}</td>`));
  return {
    text: rows.map((cells) => cells.map(cellText).join('\t')).join('\n'),
    html: `<table>${tags.map((cells) => `<tr>${cells.join('')}</tr>`).join('')}</table>`,
  };
}

/** A quoted or a plain cell, and what ends it. */
const CELL = /(?:"((?:[^"]|"")*)"|[^\t\n]*)(\t|\n|$)/g;

/**
 * Reads the tab-separated text that spreadsheets copy. It is not CSV: they quote a cell only if they must, so the quotes
 * around any other cell are its own.
 */
export function pastedCells(text: string): Cells {
  const rows: string[][] = [[]];
  const body = text.replaceAll(WORD_JOINER, '').replace(/\r\n?/g, '\n').replace(/\n$/, '');
  for (const [whole, quoted = '', end = ''] of body.matchAll(CELL)) {
    const cell = /["\t\n]/.test(quoted) ? quoted.replaceAll('""', '"') : whole.slice(0, whole.length - end.length);
    rows.at(-1)?.push(unescapeFormula(cell));
    if (end === '') break;
    if (end === '\n') rows.push([]);
  }
  return rows;
}
