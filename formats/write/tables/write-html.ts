import type { Family } from '../../../core/framework/facts';
import type { Translator } from '../../../messages/translator';
import { CLASS_COLOURS } from '../class-colours';
import { escapeHtml } from '../escape-html';
import { PAGE_STYLE } from './page-style';
import { type Block, type Line, linesOf, type Report, type Section, type Span, type Table } from './report';

export interface Figure {
  readonly title: string;
  readonly svg: string;
}

/** The page is self-contained, so the browser may load nothing else for it. */
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

/** Keeps the rows that have every word typed. The box stays hidden where scripts do not run. */
const SEARCH_SCRIPT = `
const box = document.querySelector('search');
const input = box.querySelector('input');
const folded = (text) => text.normalize('NFKC').toLowerCase();
const wordsIn = (row) => [...row.cells].map((cell) => cell.textContent).join(' ');
let rows;
box.hidden = false;
input.addEventListener('input', () => {
  rows ??= [...document.querySelectorAll('tbody tr')].map((row) => [row, folded(wordsIn(row) + ' ' + (row.closest('section.tinted')?.firstElementChild.textContent ?? ''))]);
  const words = folded(input.value).split(/\\s+/).filter(Boolean);
  for (const [row, text] of rows) row.hidden = !words.every((word) => text.includes(word));
  for (const part of document.querySelectorAll('section, .scroll')) {
    part.hidden = words.length > 0 && !part.querySelector('tbody tr:not([hidden])');
    if (part.previousElementSibling?.matches('h3')) part.previousElementSibling.hidden = part.hidden;
  }
  const output = box.querySelector('output');
  output.textContent = words.length > 0 ? output.dataset.label + ' ' + rows.filter(([row]) => !row.hidden).length : '';
});
`;

function tint(family: Family | undefined): string {
  if (!family) return '';
  const { fill, stroke, text } = CLASS_COLOURS[family];
  return ` class="tinted" style="--fill:${fill};--stroke:${stroke};--ink:${text}"`;
}

function spanOf(span: Span): string {
  if (typeof span === 'string') return escapeHtml(span);
  if (span.style !== 'code') return `<span class="${span.style}">${escapeHtml(span.text)}</span>`;
  // A name stays whole on a line. One that is too long for its cell breaks between its words.
  const nameOf = (name: string): string => `<code>${escapeHtml(name).replace(/(?<=[a-z])(?=[A-Z])/g, '<wbr>')}</code>`;
  return span.text
    .split(/(?<=\w) (?=\w)|(?<=>) (?=\w)/)
    .map(nameOf)
    .join(' ');
}

const lineOf = (line: Line): string => line.map(spanOf).join('');

function tableOf({ title, columns, rows, classColumn, isSheet }: Table): string {
  const total = columns.reduce((sum, { width }) => sum + width, 0);
  const heads = columns.map(
    (each) =>
      `<th scope="col" style="width:${((each.width / total) * 100).toFixed(1)}%">${escapeHtml(each.title)}</th>`,
  );
  const body = rows.map(({ cells, family }) => {
    const tags = cells.map(
      (cell, index) => `<td${index === classColumn ? tint(family) : ''}>${linesOf(cell).map(lineOf).join('\n')}</td>`,
    );
    return `<tr>${tags.join('')}</tr>\n`;
  });
  const inner = `<thead><tr>${heads.join('')}</tr></thead>\n<tbody>\n${body.join('')}</tbody>`;
  const width = isSheet ? ` style="width:${total}ch"` : '';
  return `<div class="scroll"><table aria-label="${escapeHtml(title)}"${width}>\n${inner}</table></div>`;
}

function blockOf(block: Block): string {
  switch (block.type) {
    case 'paragraph':
      return `<p>${lineOf(block.line)}</p>`;
    case 'subheading':
      return `<h3>${escapeHtml(block.text)}</h3>`;
    case 'list':
      return `<ul>${block.lines.map((line) => `<li>${lineOf(line)}</li>`).join('')}</ul>`;
    case 'table':
      return tableOf(block);
  }
}

function sectionOf({ title, subtitle, family, blocks }: Section, index: number): string {
  const more = subtitle ? ` <small>${escapeHtml(subtitle)}</small>` : '';
  const heading = `<h2 id="part-${index + 1}">${escapeHtml(title)}${more}</h2>`;
  return [`<section${tint(family)}>${heading}`, ...blocks.map(blockOf), '</section>'].join('\n');
}

/** Embedding a diagram as an image isolates its styles and ids, and prevents it from running scripts. */
function figureOf({ title, svg }: Figure): string {
  const address = `data:image/svg+xml,${svg.replace(/[%#\n\t]/g, encodeURIComponent)}`;
  const caption = escapeHtml(title);
  const [, width, height] = / width="([\d.]+)" height="([\d.]+)"/.exec(svg) ?? [];
  const shape = Number(height) > Number(width) ? ' class="tall"' : '';
  return `<figure${shape}><figcaption>${caption}</figcaption><img alt="${caption}" src="${escapeHtml(address)}"></figure>`;
}

const headerOf = ({ title, lead }: Report): string =>
  `<h1>${escapeHtml(title)}</h1>\n${lead
    .filter(({ type }) => type !== 'table')
    .map(blockOf)
    .join('\n')}`;

function bodyOf({ lead, sections }: Report, figures: readonly Figure[], t: Translator): string {
  const parts = [...lead.filter(({ type }) => type === 'table').map(blockOf), ...sections.map(sectionOf)];
  const heading = `<h2 id="diagrams">${t('contract.section.diagrams')}</h2>`;
  if (figures.length > 0) parts.push(`<section class="figures">${heading}`, ...figures.map(figureOf), '</section>');
  return parts.join('\n');
}

/** Returns a report's styles and content, for embedding in another page. */
export function htmlFragment(report: Report, figures: readonly Figure[], t: Translator): string {
  const content = `${report.title ? headerOf(report) : ''}${bodyOf(report, figures, t)}`;
  return `<style>${PAGE_STYLE}</style><div class="page" lang="${report.language}">${content}</div>`;
}

function toolsOf({ sections }: Report, hasFigures: boolean, t: Translator): string {
  const links = sections.map(
    ({ title, family }, index) => `<a href="#part-${index + 1}"${tint(family)}>${escapeHtml(title)}</a>`,
  );
  if (hasFigures) links.push(`<a href="#diagrams">${t('contract.section.diagrams')}</a>`);
  const search = t('contract.page.search');
  return `<nav aria-label="${t('contract.page.contents')}">${links.join('')}</nav>
<search hidden><input type="search" placeholder="${search}" aria-label="${search}"><output data-label="${t('contract.page.found')}"></output></search>`;
}

/** Writes a self-contained page that needs no other file and no network. */
export function writeHtml(report: Report, figures: readonly Figure[], t: Translator): string {
  return `<!doctype html>
<html lang="${report.language === 'zh' ? 'zh-Hans' : report.language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${escapeHtml(report.title)}</title>
<style>body { margin: 0 }${PAGE_STYLE}</style>
</head>
<body>
<main class="page">
${headerOf(report)}
${toolsOf(report, figures.length > 0, t)}
${bodyOf(report, figures, t)}
</main>
<script>${SEARCH_SCRIPT}</script>
</body>
</html>
`;
}
