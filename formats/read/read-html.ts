import {
  attribute,
  boldnessOf,
  contentOf,
  type HtmlElement,
  type HtmlNode,
  isElement,
  isUnseen,
  parseHtml,
  reasonToLeaveOut,
  statedLevelOf,
  textOf,
  within,
} from './html-element';
import { INDENT_PER_LEVEL, type Piece } from './outline/piece';
import { type Run, runPieces, textOfPieces } from './outline/runs';
import { type SpanningCell, tableOfCells } from './outline/table-of-cells';

const BLOCK =
  /^(?:address|article|aside|blockquote|body|caption|center|d[dlt]|details|div|fieldset|figure|form|h[1-6r]|header|li|main|[ou]l|p|pre|section|summary|table)$/;

const MARKS = new Map([
  ['br', '\n'],
  ['sub', '_'],
]);

interface Context extends Omit<Run, 'text'> {
  /** The number of enclosing lists. `marker` belongs to the innermost one. */
  readonly lists: number;
  readonly marker?: string;
}

/** Reads a web page, a wiki export or rich text from the clipboard. */
export function readHtml(html: string, name: string): Piece[] {
  return piecesOf(contentOf(parseHtml(html, name)), { lists: 0 });
}

function piecesOf(nodes: readonly HtmlNode[], outer: Context): Piece[] {
  const pieces: Piece[] = [];
  let runs: Run[] = [];
  /**
   * The depth of a list item whose first paragraph is still to come. Its later paragraphs are nested under the first.
   */
  let pendingItemDepth: number | undefined;

  const flush = ({ lists, marker }: Context): void => {
    const indent = (pendingItemDepth ?? lists) * INDENT_PER_LEVEL;
    const made = runPieces(runs, lists > 0 ? { marker: pendingItemDepth === undefined ? '•' : marker, indent } : {});
    for (const piece of made) pieces.push(piece);
    if (made.length > 0) pendingItemDepth = undefined;
    runs = [];
  };

  const visit = (node: HtmlNode, context: Context): void => {
    if ('value' in node) runs.push({ ...context, text: node.value.replace(/\s+/g, ' ') });
    if ('data' in node && !/^\[|^(?:Start|End)Fragment|^\s*\S*\s*$/.test(node.data)) {
      pieces.push({ type: 'left-out', reason: 'comment', text: node.data });
    }
    if (!isElement(node) || isUnseen(node)) return;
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
      runs.push({ ...context, text: MARKS.get(tag) ?? (tag === 'sup' && /^\d/.test(textOf(node)) ? '^' : '') });
      for (const child of node.childNodes) visit(child, inside(node, context));
    }
  };

  const visitBlock = (element: HtmlElement, context: Context): void => {
    flush(context);
    const tag = element.tagName;
    const inner = inside(element, context);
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

function inside(element: HtmlElement, context: Context): Context {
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
  const rows = within(table, 'tr').map((row) => within(row, 'td', 'th'));
  const isCell = rows.flat().length > 1;
  const cellOf = (cell: HtmlElement): SpanningCell => ({
    pieces: piecesOf(cell.childNodes, inside(cell, { lists: 0, isCell })),
    colSpan: Number(attribute(cell, 'colspan')),
    rowSpan: Number(attribute(cell, 'rowspan')),
  });
  const captions = within(table, 'caption').map((each): Piece => ({ type: 'line', text: textOf(each), isBold: true }));
  return [...captions, ...tableOfCells(rows.map((cells) => cells.map(cellOf)))];
}
