import { type DefaultTreeAdapterTypes, defaultTreeAdapter, parse } from 'parse5';
import type { LeftOutReason } from '../../core/import/draft';
import { DOCUMENT_LIMITS } from '../../core/import/limits';
import { tooDeepError } from './outline/outline-of';
import { INDENT_PER_LEVEL, type Piece } from './outline/piece';
import { runPieces, type SpanningCell, type TextRun, tableOfCells, textOfPieces } from './outline/rich-text';

const BLOCK =
  /^(?:address|article|aside|blockquote|body|caption|center|d[dlt]|details|div|fieldset|figure|form|h[1-6r]|header|li|main|[ou]l|p|pre|section|summary|table)$/;

const TEXT_OF_TAG = new Map([
  ['br', '\n'],
  ['sub', '_'],
]);

interface HtmlContext extends Omit<TextRun, 'text'> {
  /** The number of enclosing lists. `marker` belongs to the innermost one. */
  readonly lists: number;
  readonly marker?: string;
}

/** Reads a web page, a wiki export or rich text from the clipboard. */
export function readHtml(html: string, name: string): Piece[] {
  return piecesOf(contentOf(parseHtml(html, name)), { lists: 0 });
}

function piecesOf(nodes: readonly HtmlNode[], outer: HtmlContext): Piece[] {
  const pieces: Piece[] = [];
  let runs: TextRun[] = [];
  /**
   * The depth of a list item whose first paragraph is still to come. Its later paragraphs are nested under the first.
   */
  let pendingItemDepth: number | undefined;

  const flush = ({ lists, marker }: HtmlContext): void => {
    const indent = (pendingItemDepth ?? lists) * INDENT_PER_LEVEL;
    const made = runPieces(runs, lists > 0 ? { marker: pendingItemDepth === undefined ? '•' : marker, indent } : {});
    for (const piece of made) pieces.push(piece);
    if (made.length > 0) pendingItemDepth = undefined;
    runs = [];
  };

  const visit = (node: HtmlNode, context: HtmlContext): void => {
    if ('value' in node) runs.push({ ...context, text: node.value.replace(/\s+/g, ' ') });
    if ('data' in node && !/^\[|^(?:Start|End)Fragment|^\s*\S*\s*$/.test(node.data)) {
      pieces.push({ type: 'left-out', reason: 'comment', text: node.data });
    }
    if (!isElement(node) || isInvisible(node)) return;
    const tag = node.tagName;
    const reason = tag === 'img' ? 'image' : reasonToLeaveOut(node);
    if (reason) {
      const text = tag === 'img' ? attribute(node, 'alt') || attribute(node, 'src').slice(0, 80) : textOf(node);
      pieces.push({ type: 'left-out', reason, text });
    } else if (BLOCK.test(tag)) visitBlock(node, context);
    else {
      // A superscript number is an exponent after a digit or a unit. Otherwise it is a footnote reference.
      const isPower = /(?:\d|(?:^|[\d /])\p{L}{1,2})$/u.test(runs.at(-1)?.text.slice(-4) ?? '');
      if (tag === 'sup' && !isPower && /^\[?\d+\]?$/.test(textOf(node))) return;
      runs.push({ ...context, text: TEXT_OF_TAG.get(tag) ?? (tag === 'sup' && /^\d/.test(textOf(node)) ? '^' : '') });
      for (const child of node.childNodes) visit(child, contextInside(node, context));
    }
  };

  const visitBlock = (element: HtmlElement, context: HtmlContext): void => {
    flush(context);
    const tag = element.tagName;
    const inner = contextInside(element, context);
    if (tag === 'pre') pieces.push({ type: 'code', text: textOf(element) });
    else if (/^h\d$/.test(tag) && context.lists === 0) {
      const text = textOfPieces(piecesOf(element.childNodes, { lists: 0, isCell: true }));
      pieces.push({ type: 'heading', level: Number(tag.charAt(1)), text });
    } else if (tag === 'table') {
      for (const piece of tablePieces(element)) pieces.push(piece);
    } else {
      const isItem = tag === 'li' || (tag === 'p' && statedLevelOf(element) !== undefined);
      if (isItem) pendingItemDepth ??= inner.lists - 1;
      for (const child of element.childNodes) visit(child, inner);
      flush(inner);
      if (isItem) pendingItemDepth = undefined;
    }
  };

  for (const node of nodes) visit(node, outer);
  flush(outer);
  return pieces;
}

function contextInside(element: HtmlElement, context: HtmlContext): HtmlContext {
  const tag = element.tagName;
  const level = statedLevelOf(element);
  const isList = tag === 'ul' || tag === 'ol' || level !== undefined || (tag === 'li' && context.lists === 0);
  const points = /font-size: ?([\d.]+)pt/.exec(attribute(element, 'style'))?.[1];
  return {
    ...context,
    ...(isList && { lists: (level ?? context.lists) + 1, marker: tag === 'ol' ? '1.' : '•' }),
    isBold: boldnessOf(element) ?? context.isBold,
    isCode: context.isCode || tag === 'code',
    isInnerLink: context.isInnerLink || (tag === 'a' && attribute(element, 'href').startsWith('#')),
    size: points ? Number(points) : context.size,
  };
}

function tablePieces(table: HtmlElement): Piece[] {
  const rows = descendants(table, 'tr').map((row) => descendants(row, 'td', 'th'));
  const isCell = rows.flat().length > 1;
  const cellOf = (cell: HtmlElement): SpanningCell => ({
    pieces: piecesOf(cell.childNodes, contextInside(cell, { lists: 0, isCell })),
    colSpan: Number(attribute(cell, 'colspan')),
    rowSpan: Number(attribute(cell, 'rowspan')),
  });
  const captions = descendants(table, 'caption').map(
    (each): Piece => ({ type: 'line', text: textOf(each), isBold: true }),
  );
  return [...captions, ...tableOfCells(rows.map((cells) => cells.map(cellOf)))];
}

export type HtmlNode = DefaultTreeAdapterTypes.ChildNode;
export type HtmlElement = DefaultTreeAdapterTypes.Element;

/** Throws at the nesting limit, since parsing time grows with the square of the depth. */
export function parseHtml(html: string, name: string): HtmlNode[] {
  let depth = 0;
  const treeAdapter = {
    ...defaultTreeAdapter,
    onItemPush: (): void => {
      if (++depth > DOCUMENT_LIMITS.nesting + 10) throw tooDeepError(name);
    },
    onItemPop: (): void => void depth--,
  };
  return parse(html, { treeAdapter }).childNodes;
}

/**
 * Returns the `article` or `main` element if it holds most of the text, since the rest is then the site's navigation.
 */
export function contentOf(nodes: readonly HtmlNode[]): readonly HtmlNode[] {
  const bodies = nodes.filter(isElement).flatMap((root) => descendants(root, 'body'));
  const marked = ['article', 'main'].map((tag) => bodies.flatMap((body) => descendants(body, tag)));
  const size = (elements: readonly HtmlElement[]): number =>
    elements.flatMap((each) => descendants(each, 'p', 'li')).reduce((sum, each) => sum + textOf(each).length, 0);
  return marked.find((found) => found.length === 1 && size(found) > size(bodies) / 2) ?? nodes;
}

export function isElement(node: HtmlNode): node is HtmlElement {
  return 'tagName' in node;
}

export function attribute({ attrs }: HtmlElement, name: string): string {
  return attrs.find((each) => each.name === name)?.value ?? '';
}

export function textOf(node: HtmlNode): string {
  if (isElement(node)) return node.tagName === 'br' ? '\n' : node.childNodes.map(textOf).join('');
  return 'value' in node ? node.value : '';
}

/** Finds the outermost descendants with one of these tags, without searching nested tables. */
export function descendants(element: HtmlElement, ...tags: string[]): HtmlElement[] {
  return element.childNodes.filter(isElement).flatMap((child) => {
    if (tags.includes(child.tagName)) return [child];
    return child.tagName === 'table' ? [] : descendants(child, ...tags);
  });
}

const INVISIBLE_TAGS = new Set([
  'head',
  'script',
  'style',
  'template',
  'noscript',
  'svg',
  'iframe',
  'select',
  'object',
]);

export function isInvisible(element: HtmlElement): boolean {
  return (
    INVISIBLE_TAGS.has(element.tagName) ||
    element.attrs.some(({ name, value }) => name === 'hidden' || (name === 'aria-hidden' && value === 'true')) ||
    /display: ?none|mso-list: ?ignore/i.test(attribute(element, 'style')) ||
    /\b(?:headerlink|mw-editsection|gutter|footnote-ref)\b/.test(attribute(element, 'class'))
  );
}

const PAGE_CHROME: readonly (readonly [RegExp, LeftOutReason])[] = [
  [
    /(?:^| )(?:nav|navigation|navbar|sidebar|toc(?:-macro)?|table[-_]of[-_]contents|breadcrumbs?(?:-section)?|msotoc\d)(?: |$)/i,
    'contents',
  ],
  [
    /(?:^| )(?:(?:site-|page-|post-)?footer|contentinfo|banner|site-header|page-metadata|post-meta)(?: |$)/i,
    'page-header',
  ],
  [/(?:^| )(?:comments|msocommenttext)(?: |$)/i, 'comment'],
  [/(?:^| )(?:figcaption|msocaption)(?: |$)/i, 'image'],
];

/** Returns the reason to leave an element out of the design, such as a wiki's menu or footer, or struck-out text. */
export function reasonToLeaveOut(element: HtmlElement): LeftOutReason | undefined {
  const { tagName } = element;
  if (/^(?:s|del|strike)$/.test(tagName) || /line-through/.test(attribute(element, 'style'))) return 'struck';
  if (/^(?:html|body|main|article|h\d)$/.test(tagName)) return undefined;
  if (tagName === 'header' && descendants(element, 'h1', 'h2', 'h3').length === 0) return 'page-header';
  const names = [tagName, attribute(element, 'role'), attribute(element, 'class')];
  // Site generators derive a section's id from its heading, and "Navigation" may be a real heading.
  if (tagName !== 'section') names.push(attribute(element, 'id'));
  return PAGE_CHROME.find(([pattern]) => pattern.test(names.join(' ')))?.[1];
}

/** The style overrides the tag, because Google Docs wraps copied text in a `b` with a normal font weight. */
export function boldnessOf(element: HtmlElement): boolean | undefined {
  const weight = /(?:^|[; ])font-weight: ?(\w+)/.exec(attribute(element, 'style'))?.[1];
  if (weight) return weight.startsWith('bold') || Number(weight) >= 600;
  return /^(?:b|strong|th|dt|summary|caption)$/.test(element.tagName) || undefined;
}

/**
 * Word and Google Docs export lists without nesting, and state each item's level in an attribute. The result counts
 * from 0.
 */
export function statedLevelOf(element: HtmlElement): number | undefined {
  const level = /mso-list: ?l\d+ level(\d)/.exec(attribute(element, 'style'))?.[1];
  if (level) return Number(level) - 1;
  const exported = /\blst-kix_\w+-(\d)\b/.exec(attribute(element, 'class'))?.[1];
  return exported ? Number(exported) : undefined;
}
