import { INDENT_PER_LEVEL, isAside, leftOutPiece, type Piece } from '../outline/piece';
import { runPieces, type SpanningCell, type TextRun, tableOfCells, textOfPieces } from '../outline/rich-text';
import { grouped } from '../outline/text-lines';
import { attribute, descendants, type HtmlElement, type HtmlNode, isElement, parseHtml, textOf } from './html-tree';
import { applyClassStyles, boldnessOf, contentOf, isInvisible, reasonToLeaveOut, statedLevelOf } from './page-markup';

const BLOCK =
  /^(?:address|article|aside|blockquote|body|caption|center|d[dlt]|details|div|fieldset|figure|form|h[1-6r]|header|li|main|[ou]l|p|pre|section|summary|table|ac:(?:task|structured-macro|rich-text-body|layout-cell))$/;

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
  const nodes = parseHtml(html, name);
  applyClassStyles(nodes, html);
  const { content, surroundings } = contentOf(nodes);
  return [...piecesOf(content, { lists: 0 }), leftOutPiece('contents', surroundings)];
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
    const reason = reasonToLeaveOut(node);
    if (reason) pieces.push(leftOutPiece(reason, excerptOf(node)));
    else if (tag === 'math') runs.push({ ...context, text: formulaOf(node) });
    else if (BLOCK.test(tag)) visitBlock(node, context);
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
      const inside = piecesOf(element.childNodes, { lists: 0, isCell: true });
      pieces.push(
        { type: 'heading', level: Number(tag.charAt(1)), text: textOfPieces(inside) },
        ...inside.filter(isAside),
      );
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

function excerptOf(element: HtmlElement): string {
  const text = textOf(element).trim() || attribute(element, 'alt');
  return text || attribute(element, 'src').slice(0, 80) || (element.tagName === 'img' ? '▣' : '');
}

const MATH_SIGNS = new Map([
  ['mfrac', '/'],
  ['msup', '^'],
  ['msub', '_'],
]);

/** MathML on one line: the typed formula that its maker kept beside it, or else its parts with signs between them. */
function formulaOf(element: HtmlElement): string {
  const [annotation] = descendants(element, 'annotation');
  const typed = annotation ? textOf(annotation) : attribute(element, 'alttext');
  const parts = element.childNodes.filter(isElement).map(formulaOf);
  if (typed || parts.length === 0) return typed || textOf(element);
  if (element.tagName === 'msqrt') return `√${grouped(parts.join(''))}`;
  const sign = MATH_SIGNS.get(element.tagName);
  return sign ? parts.map(grouped).join(sign) : parts.join('');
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
