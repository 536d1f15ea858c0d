import type { Family } from '../../../core/unreal/facts';
import type { Translator } from '../../../messages/translator';
import { CLASS_COLOURS } from '../class-colours';
import { escapeHtml } from '../escape';
import { PAGE_STYLE } from './page-style';
import {
  type Fold,
  isFold,
  linesAndFoldsOf,
  type Report,
  type ReportBlock,
  type ReportCell,
  type ReportFigure,
  type ReportLine,
  type ReportTable,
  type Section,
  type Span,
} from './report';

/** The picture of one of a report's diagrams. */
export interface Figure {
  readonly source: string;
  readonly svg: string;
}

/** The page is self-contained, so the browser may load nothing else for it. */
const CONTENT_SECURITY_POLICY =
  "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

/**
 * Search keeps the rows that have every word typed, and opens the details that hold one. The box stays hidden where
 * scripts do not run. The index marks the section that is being read.
 */
const PAGE_SCRIPT = `
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const box = document.querySelector('search');
const input = box.querySelector('input');
const folded = (text) => text.normalize('NFKC').toLowerCase();
const wordsIn = (node) => node.matches?.('.aside, summary') ? '' : node.data ?? [...node.childNodes].map(wordsIn).join(node.cells ? ' ' : '');
const entries = all('nav a').map((link) => [link, document.getElementById(link.hash.slice(1))]);
let rows;
box.hidden = false;
input.addEventListener('input', () => {
  rows ??= all('tbody tr, main li').map((row) => [row, folded(wordsIn(row) + ' ' + (row.closest('section.tinted')?.firstElementChild.textContent ?? ''))]);
  const words = folded(input.value).split(/\\s+/).filter(Boolean);
  for (const [row, text] of rows) row.hidden = !words.every((word) => text.includes(word));
  for (const fold of all('td details:not(.aside)')) fold.open = words.some((word) => folded(wordsIn(fold)).includes(word));
  for (const part of all('section, .scroll, main ul, section > details')) {
    part.hidden = words.length > 0 && !part.querySelector('tbody tr:not([hidden]), li:not([hidden])');
    if (part.previousElementSibling?.matches('h3')) part.previousElementSibling.hidden = part.hidden;
  }
  for (const [link, target] of entries) link.hidden = target.closest('section').hidden;
  for (const heading of all('nav h2')) heading.hidden = words.length > 0;
  const output = box.querySelector('output');
  output.textContent = words.length > 0 ? output.dataset.label + ' ' + rows.filter(([row]) => !row.hidden).length : '';
});
addEventListener('scroll', () => {
  const current = entries.findLast(([link, target]) => !link.hidden && target.getBoundingClientRect().top < 80);
  for (const entry of entries) entry[0].ariaCurrent = entry === current ? 'location' : null;
  const index = document.querySelector('nav');
  if (current) index.scrollTop = current[0].offsetTop - index.offsetTop - index.clientHeight / 2;
}, { passive: true });
addEventListener('beforeprint', () => {
  for (const fold of all('td details:not(.aside)')) fold.open = true;
});
`;

function coloursOf(family: Family): string {
  const { fill, stroke, text } = CLASS_COLOURS[family];
  return `--fill:${fill};--stroke:${stroke};--ink:${text}`;
}

const tint = (family: Family | undefined): string => (family ? ` class="tinted" style="${coloursOf(family)}"` : '');
const idOf = (anchor: string | undefined): string => (anchor ? ` id="${anchor}"` : '');

/** A name stays whole on a line. One that is too long for its cell breaks between its words. */
function codeOf(text: string): string {
  const names = text
    .split(/(?<=[\w>*&,]) (?=[\w:])/)
    .map((name) => `<span>${escapeHtml(name).replace(/(?<=[a-z])(?=[A-Z])|(?<=\w\(|::)(?=\w)/g, '<wbr>')}</span>`);
  return `<code>${names.join(' ')}</code>`;
}

function spanOf(span: Span): string {
  if (typeof span === 'string') return escapeHtml(span);
  const { text, style, to } = span;
  const html = style === 'code' ? codeOf(text) : `<span class="${style}">${escapeHtml(text)}</span>`;
  return to ? `<a href="#${to}">${html}</a>` : html;
}

const lineOf = (line: ReportLine): string => line.map(spanOf).join('');

function foldOf({ summary, lines, isAside }: Fold): string {
  const content = `<summary>${escapeHtml(summary)}</summary><div>${lines.map(lineOf).join('\n')}</div>`;
  return `<details${isAside ? ' class="aside"' : ''}>${content}</details>`;
}

function cellOf(cell: ReportCell, isInline: boolean | undefined): string {
  const parts = linesAndFoldsOf(cell);
  const lines = parts.flatMap((part) => (isFold(part) ? [] : lineOf(part)));
  const text = isInline ? lines.map((line) => `<span class="item">${line}</span>`).join(' ') : lines.join('\n');
  return text + parts.filter(isFold).map(foldOf).join('');
}

function tableOf({ title, columns, rows, classColumn, isSheet }: ReportTable): string {
  const total = columns.reduce((sum, { width }) => sum + width, 0);
  const heads = columns.map(
    (each) =>
      `<th scope="col" style="width:${((each.width / total) * 100).toFixed(1)}%">${escapeHtml(each.title)}</th>`,
  );
  const body = rows.map(({ cells, family, anchor }) => {
    const tags = cells.map(
      (cell, index) =>
        `<td${index === classColumn ? tint(family) : ''}>${cellOf(cell, columns[index]?.isInline && !isSheet)}</td>`,
    );
    return `<tr${idOf(anchor)}>${tags.join('')}</tr>\n`;
  });
  const inner = `<thead><tr>${heads.join('')}</tr></thead>\n<tbody>\n${body.join('')}</tbody>`;
  const width = isSheet ? ` style="width:${total}ch"` : '';
  return `<div class="scroll"><table aria-label="${escapeHtml(title)}"${width}>\n${inner}</table></div>`;
}

/** A diagram's 16-pixel text is shown a little smaller, to match the page's. */
const FIGURE_SCALE = 0.85;

/** Embedding a diagram as an image isolates its styles and ids, and prevents it from running scripts. */
function figureOf({ title, source }: ReportFigure, figures: readonly Figure[], anchor: string | undefined): string {
  const svg = figures.find((each) => each.source === source)?.svg;
  if (svg === undefined) return '';
  const address = escapeHtml(`data:image/svg+xml,${svg.replace(/[%#\n\t]/g, encodeURIComponent)}`);
  const caption = escapeHtml(title);
  const width = Math.round(Number(/ width="([\d.]+)"/.exec(svg)?.[1] ?? 0) * FIGURE_SCALE);
  const image = `<img alt="${caption}" width="${width}" src="${address}">`;
  return `<figure${idOf(anchor)}><figcaption>${caption}</figcaption>${image}</figure>`;
}

function blockOf(block: ReportBlock, figures: readonly Figure[], anchor?: string): string {
  switch (block.type) {
    case 'paragraph':
      return `<p>${lineOf(block.line)}</p>`;
    case 'subheading':
      return `<h3>${escapeHtml(block.text)}</h3>`;
    case 'list': {
      const items = block.lines.map((line) => `<li>${lineOf(line)}</li>`);
      return `<ul${block.isChecklist ? ' class="checklist"' : ''}>${items.join('')}</ul>`;
    }
    case 'columns':
      return `<div class="columns">${block.tables.map(tableOf).join('\n')}</div>`;
    case 'code': {
      const content = `<summary>${escapeHtml(block.summary)}</summary><pre>${escapeHtml(block.lines.join('\n'))}</pre>`;
      return `<details class="aside"${block.isOpen ? ' open' : ''}>${content}</details>`;
    }
    case 'figure':
      return figureOf(block, figures, anchor);
    case 'table':
      return tableOf(block);
  }
}

const anchorOf = ({ anchor }: Section, index: number): string => anchor ?? `part-${index + 1}`;

function sectionOf(section: Section, index: number, figures: readonly Figure[]): string {
  const { title, subtitle, family, blocks } = section;
  const anchor = anchorOf(section, index);
  const more = subtitle ? ` <small>${escapeHtml(subtitle)}</small>` : '';
  const content = blocks.map((block, at) => blockOf(block, figures, `${anchor}-${at + 1}`));
  return [`<section id="${anchor}"${tint(family)}><h2>${escapeHtml(title)}${more}</h2>`, ...content, '</section>'].join(
    '\n',
  );
}

function contentOf({ title, lead, sections }: Report, figures: readonly Figure[]): string {
  const header = [`<h1>${escapeHtml(title)}</h1>`, ...lead.map((block) => blockOf(block, figures))].join('\n');
  const parts = sections.map((section, index) => sectionOf(section, index, figures));
  return [...(title ? [`<header>${header}</header>`] : []), ...parts].join('\n');
}

/** The Mermaid sources of a report, which the caller draws for `writeHtml`. */
export function figureSourcesOf({ sections }: Report): string[] {
  return sections.flatMap(({ blocks }) => blocks.flatMap((block) => (block.type === 'figure' ? block.source : [])));
}

/** Returns a report's styles and content, for embedding in another page. */
export function htmlFragment(report: Report, figures: readonly Figure[]): string {
  return `<style>${PAGE_STYLE}</style><div class="page" lang="${report.language}">${contentOf(report, figures)}</div>`;
}

/** Lists the sections, each class under its folder and each diagram under its section. */
function indexOf({ sections }: Report, figures: readonly Figure[], t: Translator): string {
  const link = (anchor: string, title: string, style?: string): string =>
    `<a href="#${anchor}"${style ? ` style="${style}"` : ''}>${escapeHtml(title)}</a>`;
  const entries = sections.flatMap((section, at) => {
    const { title, family, index, blocks } = section;
    const anchor = anchorOf(section, at);
    const isNewHeading = index && index.heading !== sections[at - 1]?.index?.heading;
    return [
      ...(isNewHeading ? [`<h2>${escapeHtml(index.heading)}</h2>`] : []),
      link(anchor, title, index && `--depth:${index.depth};${family ? coloursOf(family) : ''}`),
      ...blocks.flatMap((block, position) =>
        block.type === 'figure' && figures.length > 0
          ? link(`${anchor}-${position + 1}`, block.title, '--depth:0')
          : [],
      ),
    ];
  });
  const search = t('contract.page.search');
  return `<aside><search hidden><input type="search" placeholder="${search}" aria-label="${search}"><output data-label="${t('contract.page.found')}"></output></search>
<nav aria-label="${t('contract.page.contents')}">${entries.join('')}</nav></aside>`;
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
<div class="page indexed${report.isPortrait ? ' portrait' : ''}">
${indexOf(report, figures, t)}
<main>
${contentOf(report, figures)}
</main>
</div>
<script>${PAGE_SCRIPT}</script>
</body>
</html>
`;
}
