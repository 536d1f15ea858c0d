import type { Family } from '../../../core/unreal/facts';
import type { Translator } from '../../../messages/translator';
import { CLASS_COLOURS } from '../class-colours';
import { escapeHtml } from '../escape';
import {
  linesOf,
  type Report,
  type ReportBlock,
  type ReportLine,
  type ReportTable,
  type Section,
  type Span,
} from './report';

/**
 * The styles of the exported page, for screen and print. The root is `.page` rather than `body`, so that the preview
 * can reuse them.
 */
const PAGE_STYLE = `
.page { --line: #dfe3ea; --quiet: #5b6472; --stroke: #8a93a3; --fill: #f3f5f8; --ink: #1c2230;
  box-sizing: border-box; max-width: 1560px; margin: 0 auto; padding: 32px 36px 56px; color: #1c2230; background: #fff;
  font: 14px/1.5 Inter, "Segoe UI", system-ui, "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif;
  color-scheme: light; print-color-adjust: exact; -webkit-print-color-adjust: exact }
.page [hidden] { display: none }
h1 { margin: 0 0 8px; font-size: 2em; line-height: 1.2; letter-spacing: -.02em }
h2 { margin: 36px 0 10px; font-size: 1.3em; scroll-margin-top: 72px; break-after: avoid }
h2 small { margin-left: .4em; font-size: .75em; font-weight: 400 }
h3 { margin: 18px 0 6px; font-size: 1em; break-after: avoid }
h1, h2, p { overflow-wrap: anywhere }
p, ul { margin: 6px 0 10px; break-after: avoid }
ul { display: flex; flex-wrap: wrap; gap: 2px 22px; padding: 0; list-style: none }
section.tinted h2 { padding: 6px 12px; border-left: 5px solid var(--stroke); border-radius: 4px; color: var(--ink); background: var(--fill) }
table { width: 100%; margin: 8px 0; border-collapse: collapse; table-layout: fixed; font-size: .93em }
th { border-bottom: 2px solid var(--stroke); color: var(--quiet); font-weight: 600; text-align: left; vertical-align: bottom }
th, td { padding: .45em .6em; overflow-wrap: anywhere }
td { border-bottom: 1px solid var(--line); vertical-align: top; white-space: pre-wrap }
td.tinted { color: var(--ink); background: var(--fill); box-shadow: inset 4px 0 var(--stroke); padding-left: 1em }
tr, figure { break-inside: avoid }
code { display: inline-block; max-width: 100%; vertical-align: top; font: .92em/1.63 ui-monospace, "Cascadia Mono", Consolas, "DejaVu Sans Mono", monospace }
.strong, .error, .warning { font-weight: 600 }
.quiet, .guess { color: var(--quiet) }
.guess:lang(en) { font-style: italic }
.error { color: #b42318 }
.warning { color: #8a5a00 }
.good { color: #1a7040 }
.page > nav { display: flex; flex-wrap: wrap; gap: 6px; margin: 16px 0 4px }
.page > nav a { padding: 2px 10px; border-radius: 99px; color: var(--ink); background: var(--fill); font-size: .9em; text-decoration: none }
.page > nav a:hover { text-decoration: underline }
search { position: sticky; top: 0; z-index: 1; display: flex; gap: 12px; align-items: center; padding: 10px 0; background: #fff }
search input { width: min(420px, 60%); padding: 7px 12px; border: 1px solid #8a93a3; border-radius: 6px; font: inherit }
figure { margin: 20px 0; padding: 14px; border: 1px solid var(--line); border-radius: 8px }
figcaption { margin-bottom: 8px; font-weight: 600 }
figure img { display: block; max-width: 100%; margin: auto }
@media screen and (max-width: 1000px) { .page { padding: 20px } .scroll { overflow-x: auto } table { min-width: 900px } }
@page { size: A4 landscape; margin: 12mm; @bottom-right { content: counter(page) " / " counter(pages); font: 8pt sans-serif } }
@page tall { size: A4 portrait }
@media print {
  .page { max-width: none; padding: 0; font-size: 8.5pt }
  .page > nav, search { display: none }
  h2 { margin-top: 18px }
  section.figures { break-before: page }
  figure { margin: 0 0 12px; padding: 0; border: 0 }
  figure img { max-height: 160mm }
  h2 + figure img { max-height: 150mm }
  figure + figure.tall { page: tall }
  figure + figure.tall img { max-height: 255mm }
}
`;

export interface Figure {
  readonly title: string;
  readonly svg: string;
}

/** The page is self-contained, so the browser may load nothing else for it. */
const CONTENT_SECURITY_POLICY =
  "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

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

const lineOf = (line: ReportLine): string => line.map(spanOf).join('');

function tableOf({ title, columns, rows, classColumn, isSheet }: ReportTable): string {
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

function blockOf(block: ReportBlock): string {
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

function navigationOf({ sections }: Report, hasFigures: boolean, t: Translator): string {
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
<meta http-equiv="Content-Security-Policy" content="${CONTENT_SECURITY_POLICY}">
<title>${escapeHtml(report.title)}</title>
<style>body { margin: 0 }${PAGE_STYLE}</style>
</head>
<body>
<main class="page">
${headerOf(report)}
${navigationOf(report, figures.length > 0, t)}
${bodyOf(report, figures, t)}
</main>
<script>${SEARCH_SCRIPT}</script>
</body>
</html>
`;
}
