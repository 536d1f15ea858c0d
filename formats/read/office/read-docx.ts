import { strFromU8, strToU8, type Unzipped } from 'fflate';
import mammoth from 'mammoth';
import type { LeftOutReason } from '../../../core/import/draft';
import { DOCUMENT_LIMITS } from '../../../core/import/limits';
import type { NamedBytes } from '../../../schemas/files';
import { checkLength, tooDeepError } from '../outline/outline-of';
import { INDENT_PER_LEVEL, isAside, leftOutPiece, type Piece } from '../outline/piece';
import { runPieces, type TextRun, tableOfCells, textOfPieces } from '../outline/rich-text';
import { damagedFileError, repack, textParts } from './office-package';
import { plainDocx } from './plain-docx';
import { findAll, rootOf, wordsOf } from './xml';

/** The parts of mammoth's document model that are read here. Its HTML would drop sizes, indents and deep lists. */
interface DocxElement {
  readonly type: string;
  readonly children?: readonly DocxElement[];
  readonly value?: string;
  readonly styleName?: string | null;
  readonly numbering?: { readonly level: string; readonly isOrdered: boolean } | null;
  readonly indent?: { readonly start: string | null };
  readonly isBold?: boolean;
  readonly isStrikethrough?: boolean;
  readonly font?: string | null;
  readonly fontSize?: number | null;
  readonly anchor?: string;
  readonly href?: string;
  readonly verticalAlignment?: string;
  readonly breakType?: string;
  readonly isHeader?: boolean;
  readonly colSpan?: number;
  readonly rowSpan?: number;
}

interface DocxDocument extends DocxElement {
  readonly notes: { resolve(reference: DocxElement): { readonly body: readonly DocxElement[] } | null };
}

interface DocxContext {
  readonly notes: DocxDocument['notes'] | undefined;
  readonly isCell: boolean;
}

/** The parts outside the body, with the tag of each entry in them. */
const LEFT_OUT_PARTS: readonly (readonly [RegExp, string, LeftOutReason])[] = [
  [/^word\/comments\.xml$/, 'comment', 'comment'],
  [/^word\/(?:header|footer)\d*\.xml$/, 'p', 'page-header'],
  [/^word\/diagrams\/data\d*\.xml$/, 'ptLst', 'image'],
];
const LEFT_OUT_STYLES: readonly (readonly [RegExp, LeftOutReason])[] = [
  [/^(?:toc|contents|目录) ?(?:\d|heading)|^table of figures/i, 'contents'],
  [/^(?:author|date)$/i, 'cover'],
  [/^(?:caption|题注)$/i, 'image'],
  [/^(?:header|footer)$/i, 'page-header'],
];
const HEADING_STYLE = /(?:heading|标题|überschrift|titre) ?(\d)|^(?:title|heading|标题|(subtitle|副标题))$/i;
const CODE_STYLE = /\bcode\b|preformatted|代码/i;
const CODE_FONT = /^(?:consolas|menlo|monaco)|\bmono\b/i;
const TWIPS_PER_COLUMN = 180;

export async function readDocx(file: NamedBytes): Promise<Piece[]> {
  const parts = textParts(file);
  const leftOut = leftOutParts(parts, file.name);
  for (const [path, part] of Object.entries(parts)) {
    if (!/^word\/(?:document\d*|footnotes|endnotes)\.xml$/.test(path)) continue;
    checkLimits(strFromU8(part), file.name);
    const root = rootOf(part, file.name);
    if (root) parts[path] = strToU8(plainDocx(root, leftOut));
  }
  const arrayBuffer = repack(parts);
  let pieces: Piece[] = [];
  const transformDocument = (document: DocxDocument): DocxElement => {
    pieces = piecesOf(document, { notes: document.notes, isCell: false });
    return { ...document, children: [] };
  };
  // mammoth's Node build takes `buffer`, and its browser build takes `arrayBuffer`.
  const input = { arrayBuffer, buffer: arrayBuffer };
  await mammoth.convertToHtml(input, { transformDocument, includeEmbeddedStyleMap: false }).catch(() => {
    throw damagedFileError(file.name);
  });
  return [...pieces, ...leftOut];
}

function leftOutParts(parts: Unzipped, name: string): Piece[] {
  return LEFT_OUT_PARTS.flatMap(([pattern, tag, reason]) => {
    const entries = Object.entries(parts).flatMap(([path, part]) =>
      pattern.test(path) ? findAll(rootOf(part, name), tag) : [],
    );
    return [...new Set(entries.map(wordsOf))].map((text) => leftOutPiece(reason, text));
  });
}

/** Rejects a document that is too long or too deeply nested, before mammoth spends minutes parsing it. */
function checkLimits(xml: string, name: string): void {
  let paragraphs = 0;
  let depth = 0;
  for (const [tag] of xml.matchAll(/<\/?w:(?:p|tbl|sdt)[ >]/g)) {
    if (tag.includes(':p')) paragraphs += tag.startsWith('</') ? 1 : 0;
    else depth += tag.startsWith('</') ? -1 : 1;
    if (depth > DOCUMENT_LIMITS.nesting) throw tooDeepError(name);
  }
  checkLength(name, paragraphs);
}

function piecesOf(element: DocxElement, context: DocxContext): Piece[] {
  if (element.type === 'table') return tablePieces(element, context);
  if (element.type !== 'paragraph') return element.children?.flatMap((child) => piecesOf(child, context)) ?? [];
  const { isCell } = context;
  const asides: Piece[] = [];
  const runs = runsOf(element, { text: '', isCell }, context, asides);
  const text = runs.map((run) => run.text).join('');
  const style = element.styleName ?? '';
  const reason = LEFT_OUT_STYLES.find(([pattern]) => pattern.test(style))?.[1];
  if (reason && !isCell) return [leftOutPiece(reason, text), ...asides];
  const heading = HEADING_STYLE.exec(style);
  if (heading && !isCell)
    return [{ type: 'heading', level: Math.max(1, Number(heading[1] ?? (heading[2] ? 2 : 1))), text }, ...asides];
  if (CODE_STYLE.test(style)) return [{ type: 'code', text }, ...asides];
  return [...runPieces(runs, listPlaceOf(element, text)), ...asides];
}

function listPlaceOf({ numbering, styleName, indent }: DocxElement, text: string): { marker?: string; indent: number } {
  const [isListStyle, kind, styleLevel = '1'] = /^list (bullet|number) ?(\d)?/i.exec(styleName ?? '') ?? [];
  if (!numbering && !isListStyle) {
    const tabs = /^\t*/.exec(text)?.[0].length ?? 0;
    return { indent: tabs * INDENT_PER_LEVEL + (Number(indent?.start) || 0) / TWIPS_PER_COLUMN };
  }
  const level = Math.max(Number(numbering?.level) || 0, Number(styleLevel) - 1);
  return { marker: (numbering?.isOrdered ?? kind === 'Number') ? '1.' : '•', indent: level * INDENT_PER_LEVEL };
}

/** The notes and the struck-out text among the runs go into `asides`. */
function runsOf(element: DocxElement, style: TextRun, context: DocxContext, asides: Piece[]): TextRun[] {
  const { type, children = [] } = element;
  if (type === 'text' || type === 'tab') return [{ ...style, text: element.value?.replaceAll('\n', ' ') ?? '\t' }];
  if (type === 'break') return element.breakType === 'line' ? [{ ...style, text: '\n' }] : [];
  if (type === 'noteReference') {
    const body = context.notes?.resolve(element)?.body ?? [];
    const pieces = body.flatMap((child) => piecesOf(child, { notes: undefined, isCell: true }));
    asides.push({ type: 'line', text: textOfPieces(pieces), isNote: true }, ...pieces.filter(isAside));
  }
  const inner: TextRun = {
    ...style,
    isInnerLink: style.isInnerLink || (element.anchor !== undefined && !element.href),
    ...(type === 'run' && {
      isBold: element.isBold || element.styleName === 'Strong',
      isCode: CODE_FONT.test(element.font ?? ''),
      size: element.fontSize ?? undefined,
    }),
  };
  const runs = children.flatMap((child) => runsOf(child, inner, context, asides));
  const text = runs.map((run) => run.text).join('');
  if (element.isStrikethrough) {
    asides.push(leftOutPiece('struck', text));
    return [];
  }
  const isPower = element.verticalAlignment === 'superscript' && /^-?\d/.test(text);
  return isPower ? [{ ...inner, text: '^' }, ...runs] : runs;
}

function tablePieces({ children: rows = [] }: DocxElement, { notes }: DocxContext): Piece[] {
  return tableOfCells(
    rows.map(({ children: cells = [], isHeader }) =>
      cells.map(({ children = [], colSpan = 1, rowSpan = 1 }) => ({
        pieces: children.flatMap((child) => piecesOf(child, { notes, isCell: rows.length > 1 || cells.length > 1 })),
        colSpan,
        rowSpan,
        isHeader,
      })),
    ),
  );
}
