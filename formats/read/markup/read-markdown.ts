import MarkdownIt, { type Token } from 'markdown-it';
import { countWords, endsSentence } from '../../../core/document/prose';
import { DOCUMENT_LIMITS } from '../../../core/import/limits';
import { tooDeepError } from '../outline/outline-of';
import type { Piece } from '../outline/piece';
import { typedMarkerOf } from '../outline/text-lines';
import { cellsOfLine } from '../read-text';
import { plainMarkdown } from './markdown-dialects';
import { readHtml } from './read-html';

/** Anything else in angle brackets is the author's text: `List<Shooter>`, `<player name>`. */
const HTML_TAG =
  /^<(?:!--|\/?(?:a|b|big|blockquote|caption|br|center|code|col|colgroup|dd|del|details|div|dl|dt|em|figcaption|figure|font|h[1-6]|hr|i|iframe|img|ins|kbd|li|mark|nav|ol|p|picture|pre|s|script|section|small|source|span|strike|strong|style|sub|summary|sup|table|tbody|td|tfoot|th|thead|tr|u|ul|video)(?:\s*\/?>|\s+[\w-]+\s*=|\s+(?:open|controls)))/;
const isTag = (text: string): boolean =>
  HTML_TAG.test(text) || (/^<\/?[A-Z\d]{2,}\b/.test(text) && HTML_TAG.test(text.toLowerCase()));

/**
 * The parser silently drops content beyond `maxNesting`, so that is set above the limit at which Septet reports an
 * error.
 */
const parser = new MarkdownIt({ html: true, breaks: true, maxNesting: DOCUMENT_LIMITS.nesting + 10 });
const { rules } = parser.renderer;
const { escapeHtml } = parser.utils;
const contentAt = (tokens: Token[], index: number): string => tokens[index]?.content ?? '';
const withLiteralBrackets = (html: string): string =>
  html.replace(/<(?=(.{0,40}))/gs, (bracket, after: string) => (isTag(bracket + after) ? bracket : '&lt;'));

/**
 * Inside a sentence, these tags are only being mentioned. Parsed as HTML, they would swallow the rest of the document.
 */
const BLOCK_TAG = /^<\/?(?:script|style|iframe|pre|nav|table|t[rdh]|h\d|video)\b/i;

rules.html_inline = (tokens, index) => {
  const tag = contentAt(tokens, index);
  const closes = (name: string): boolean =>
    tokens.slice(index, index + 50).some(({ content }) => content === `</${name}>`);
  const [, struck] = /^<(s|del|strike)>/.exec(tag) ?? [];
  return BLOCK_TAG.test(tag) || (struck && !closes(struck)) ? escapeHtml(tag) : withLiteralBrackets(tag);
};
rules.html_block = (tokens, index) => {
  const html = withLiteralBrackets(contentAt(tokens, index));
  return html.trimStart().startsWith('<') ? html : `<p>${html.replaceAll('\n', '<br>')}</p>`;
};
// CommonMark leaves bold unparsed where it ends in Chinese punctuation: **规则：**玩家…
rules.text = (tokens, index) => escapeHtml(contentAt(tokens, index)).replace(/\*\*([^*]{1,200})\*\*/g, '<b>$1</b>');
rules.code_block = (tokens, index) => {
  const text = contentAt(tokens, index);
  const lines = text.split('\n').filter((line) => line.trim());
  if (lines.filter(readsAsProse).length < lines.length * 0.6) return `<pre>${escapeHtml(text)}</pre>`;
  return parser.render(lines.map((line) => line.trim()).join('\n'));
};

/** CommonMark reads `Attack*2*Crit` as emphasis, which would drop the signs of the product. */
function keepMultiplicationSigns(tokens: readonly Token[]): void {
  const isSignByDepth: boolean[] = [];
  tokens.forEach((token, index) => {
    if (token.tag !== 'em' || token.markup !== '*') return;
    const around = `${tokens[index - 1]?.content.slice(-1) ?? ''}*${tokens[index + 1]?.content[0] ?? ''}`;
    if (token.nesting === 1) isSignByDepth.push(/[a-z\d)%]\*|\p{L}\*\d/iu.test(around));
    if (token.nesting === 1 ? isSignByDepth.at(-1) : isSignByDepth.pop())
      Object.assign(token, { type: 'text', content: '*' });
  });
}

/** Authors indent lists and paragraphs without meaning a code block. */
function readsAsProse(line: string): boolean {
  if (/[{}=]|;$|\w\(|^\s*(?:\/\/|\$ )|[─│┌└├]|--|\|/.test(line)) return false;
  return typedMarkerOf(line.trim()) !== undefined || endsSentence(line) || countWords(line) >= 5;
}

/** Markdown is rendered to HTML and read as that, so embedded HTML needs no separate handling. */
export function readMarkdown(text: string, name: string): Piece[] {
  const tokens = parser.parse(repairMarkdown(plainMarkdown(text)), {});
  if (tokens.some(({ level }) => level > DOCUMENT_LIMITS.nesting)) throw tooDeepError(name);
  for (const { children } of tokens) keepMultiplicationSigns(children ?? []);
  return readHtml(parser.renderer.render(tokens, parser.options, {}), name);
}

const RULE_ROW = /^(?=.*-)[-:|\s]+$/;

/**
 * Repairs common mistakes that Markdown previews tolerate: `##Heading`, bold code between Chinese words, a table without a
 * delimiter row, and a row longer than its header. It also removes footnote markers.
 */
function repairMarkdown(text: string): string {
  const lines = text.split('\n');
  let isFenced = false;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? '';
    if (/^\s*(?:```[^`]*$|~~~)/.test(line)) isFenced = !isFenced;
    if (isFenced) continue;
    tabsToPipes(lines, at);
    let end = at;
    while (lines[end]?.trimStart().startsWith('|')) end++;
    if (end - at > 1) {
      const [header, rule] = headOfTable(lines.slice(at, end));
      // Without a blank line, the rows would continue the list item above them.
      lines[at] = header.startsWith('|') ? `\n${header}` : header;
      lines[at + 1] = RULE_ROW.test(lines[at + 1] ?? '') ? rule : `${rule}\n${lines[at + 1]}`;
      if (lines[end]?.trim() && !lines[end]?.includes('|')) lines[end] = `\n${lines[end]}`;
      at = end - 1;
    } else lines[at] = repairLine(line);
  }
  return lines.join('\n');
}

function repairLine(line: string): string {
  return line
    .replace(/^(#{2,6}|#(?=\p{sc=Han}))(?=[^\s#])/u, '$1 ')
    .replace(/\[\^\w{1,20}\]:?/g, '')
    .replace(/\*\*(`[^`*]{1,200}`)\*\*/g, '<b>$1</b>');
}

/** Rewrites the rows that start at this line, if they were pasted from a spreadsheet, as the rows of a table. */
function tabsToPipes(lines: string[], start: number): void {
  const isRow = (line = ''): boolean => !/^\s*\||^\s+\S/.test(line) && cellsOfLine(line) !== undefined;
  if (!isRow(lines[start]) || !isRow(lines[start + 1])) return;
  for (let at = start; isRow(lines[at]) || /^\t+$/.test(lines[at] ?? ''); at++) {
    lines[at] = `|${(cellsOfLine(lines[at] ?? '') ?? []).map((cell) => cell.replaceAll('|', '\\|')).join('|')}|`;
  }
}

/** Returns the header padded to the widest row, and a matching delimiter row. */
function headOfTable(rows: readonly string[]): [string, string] {
  const [header = ''] = rows;
  const cells = cellsOfLine(header) ?? [header.trim().slice(1)];
  const width = rows.reduce((most, row) => Math.max(most, cellsOfLine(row)?.length ?? 1), 1);
  const indent = header.slice(0, header.indexOf('|'));
  return [`${indent}|${cells.join('|')}|${' |'.repeat(width - cells.length)}`, `${indent}|${'-|'.repeat(width)}`];
}
