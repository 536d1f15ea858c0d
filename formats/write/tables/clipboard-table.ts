import { cellHtml } from '../../sheet/clipboard-cells';
import { CLASS_COLOURS } from '../class-colours';
import { type ReportTable, textOfCell } from './report';
import { markdownOfTable } from './write-markdown';

const CELL = 'border:1px solid #d0d5dd;padding:4px 8px;text-align:left;vertical-align:top';

/** Formats a table for the clipboard: HTML for wikis, slides and spreadsheets, and Markdown for plain text. */
export function clipboardTable(table: ReportTable): { html: string; text: string } {
  const { columns, rows, classColumn } = table;
  const heads = columns.map(({ title }) => `<th style="${CELL};background:#f3f5f8">${cellHtml(title)}</th>`);
  const body = rows.map(({ cells, family }) => {
    const tags = cells.map((cell, index) => {
      const background = family && index === classColumn ? `;background:${CLASS_COLOURS[family].fill}` : '';
      return `<td style="${CELL}${background}">${cellHtml(textOfCell(cell))}</td>`;
    });
    return `<tr>${tags.join('')}</tr>`;
  });
  const inner = `<thead><tr>${heads.join('')}</tr></thead><tbody>${body.join('')}</tbody>`;
  return { html: `<table style="border-collapse:collapse">${inner}</table>`, text: `${markdownOfTable(table)}\n` };
}
