import { asParagraph, escapeHtml, escapeInline } from '../escape';
import {
  isFold,
  linesAndFoldsOf,
  type Report,
  type ReportBlock,
  type ReportCell,
  type ReportLine,
  type ReportTable,
  type Section,
  type Span,
  textOfSpan,
} from './report';

/** Matches text that is safe between backticks in a table cell. */
const PLAIN_CODE = /^[\w:<>*&,.()-]+(?: [\w:<>*&,.()-]+)*$/;
/** Asterisks only make emphasis when they touch a letter or a digit. */
const EMPHASISABLE = /^[\p{L}\p{N}](?:.*[\p{L}\p{N}])?$/u;

function spanOf(span: Span): string {
  const text = textOfSpan(span);
  const style = typeof span === 'string' ? undefined : span.style;
  if (style === 'code' && PLAIN_CODE.test(text)) return `\`${text}\``;
  const isStrong = style === 'strong' || style === 'error';
  return isStrong && EMPHASISABLE.test(text) ? `**${escapeInline(text)}**` : '';
}

/** Adjacent unstyled spans are escaped together, since Markdown syntax can form across their boundary. */
function lineOf(line: ReportLine): string {
  let written = '';
  let plain = '';
  for (const span of line) {
    const marked = spanOf(span);
    if (marked) written += padded(plain, written !== '', true) + marked;
    plain = marked ? '' : plain + textOfSpan(span);
  }
  return written + padded(plain, written !== '', false);
}

/** A space beside a marked span is inside the line, where it needs no protection from trimming. */
function padded(text: string, afterMark: boolean, beforeMark: boolean): string {
  const start = afterMark && text.startsWith(' ') ? ' ' : '';
  const end = beforeMark && text.length > start.length && text.endsWith(' ') ? ' ' : '';
  return start + escapeInline(text.slice(start.length, text.length - end.length)) + end;
}

const linesWithBreaks = (lines: readonly ReportLine[]): string => lines.map(lineOf).join('<br>');

/** A fold starts a line of its own, so the folds follow the lines with no break between them. */
function cellOf(cell: ReportCell): string {
  const parts = linesAndFoldsOf(cell);
  const folds = parts
    .filter(isFold)
    .map(
      ({ summary, lines }) => `<details><summary>${escapeInline(summary)}</summary>${linesWithBreaks(lines)}</details>`,
    );
  return linesWithBreaks(parts.flatMap((part) => (isFold(part) ? [] : [part]))) + folds.join('');
}

/** The fence is longer than any run of backticks inside it. */
function fenced(language: string, code: string): string {
  const fence = '`'.repeat((code.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length + 1), 3));
  return `${fence}${language}\n${code.trimEnd()}\n${fence}`;
}

export function markdownOfTable({ columns, rows }: ReportTable): string {
  const lines = [
    columns.map(({ title }) => escapeInline(title)),
    columns.map(() => '---'),
    ...rows.map(({ cells }) => cells.map(cellOf)),
  ];
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function blockOf(block: ReportBlock): string {
  switch (block.type) {
    case 'paragraph':
      return asParagraph(lineOf(block.line));
    case 'subheading':
      return `### ${escapeInline(block.text)}`;
    case 'list':
      return block.lines.map((line) => `- ${block.isChecklist ? '[ ] ' : ''}${asParagraph(lineOf(line))}`).join('\n');
    case 'columns':
      return block.tables.map(markdownOfTable).join('\n\n');
    case 'code': {
      const summary = `<details${block.isOpen ? ' open' : ''}><summary>${escapeHtml(block.summary)}</summary>`;
      return `${summary}\n\n${fenced('cpp', block.lines.join('\n'))}\n\n</details>`;
    }
    case 'figure':
      return `### ${escapeInline(block.title)}\n\n${fenced('mermaid', block.source)}`;
    case 'table':
      return markdownOfTable(block);
  }
}

function sectionBlocks({ title, subtitle, blocks }: Section): string[] {
  return [`## ${escapeInline(subtitle ? `${title} · ${subtitle}` : title)}`, ...blocks.map(blockOf)];
}

/** Writes GitHub Flavored Markdown, which both wikis and pull requests accept. */
export function writeMarkdown({ title, lead, sections }: Report): string {
  const blocks = [`# ${escapeInline(title)}`, ...lead.map(blockOf), ...sections.flatMap(sectionBlocks)];
  return `${blocks.join('\n\n')}\n`;
}
