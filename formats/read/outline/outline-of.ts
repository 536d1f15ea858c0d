import { endsWithColon, isName } from '../../../core/document/prose';
import type { LeftOut, Outline } from '../../../core/import/draft';
import { DOCUMENT_LIMITS } from '../../../core/import/limits';
import { message } from '../../../messages/translator';
import { UserError } from '../../../messages/user-error';
import type { DocumentBlock } from '../../../schemas/outline';
import { findHeadings, withListAsSections } from './find-headings';
import { gridPieces } from './grid-pieces';
import { isAside, type LinePiece, type Piece } from './piece';
import { withTablesOfLines } from './tables-of-lines';
import { cleanText, linesOf, typedMarkerOf } from './text-lines';

const MAX_EXCERPT_LENGTH = 300;
const FOLDER_TREE_LINE =
  /^(?:[│| ]*(?:[├└]─+|[|+`\\]--+) ?(?:[\p{L}\w.-]+\/|[\p{L}\w-]+\.[a-z]\w*|\.{3}|…)(?: |$)|[\p{L}\w.-]+\/$|[\p{L}\w-]+\.(?:uasset|umap|uproject|cpp|h|cs|ini)$)/u;

export function checkLength(name: string, blocks: number): void {
  if (blocks > DOCUMENT_LIMITS.blocks)
    throw new UserError(message('import.too-long', { name, most: DOCUMENT_LIMITS.blocks }));
}

export function tooDeepError(name: string): UserError {
  return new UserError(message('import.too-deep', { name, most: DOCUMENT_LIMITS.nesting }));
}

/**
 * Builds the outline from a reader's pieces, by deciding which lines are headings and how deeply each list item is
 * nested.
 */
export function outlineOf(name: string, found: readonly Piece[]): Omit<Outline, 'notices'> {
  const pieces = withTablesOfLines(found)
    .flatMap((piece) => (piece.type === 'grid' ? tableOf(name, piece) : piece))
    .flatMap(cleanPiece);
  checkLength(name, pieces.length);
  const leftOut: LeftOut[] = pieces
    .filter((piece) => piece.type === 'left-out')
    .map(({ reason, text }) => ({ reason, text }));
  const levelOf = headingLevels();
  let open: LinePiece[] = [];
  const guessed = new Set<DocumentBlock>();
  const blocks = withHeadingsAndNotes(pieces).flatMap((piece): DocumentBlock[] => {
    if (piece.type === 'line' && piece.marker) {
      open = [...parentsOf(piece, open), piece];
      if (open.length > DOCUMENT_LIMITS.nesting) throw tooDeepError(name);
      return [{ type: 'item', depth: open.length - 1, text: piece.text }];
    }
    if (piece.type === 'code' || piece.type === 'row') return [piece];
    if (piece.type === 'grid' || piece.type === 'left-out') return [];
    open = [];
    const { text } = piece;
    if (piece.type === 'line') return [{ type: 'paragraph', text }];
    const heading: DocumentBlock = { type: 'heading', level: levelOf(piece), text };
    if (piece.type === 'subheading') guessed.add(heading);
    return [heading];
  });
  return {
    name,
    blocks: blocks.map((block, at) => (guessed.has(block) ? demoteIfEmpty(block, blocks[at + 1]) : block)),
    leftOut,
  };
}

/** Finds the headings without the notes in the way, and then puts each note at the end of its section. */
function withHeadingsAndNotes(pieces: readonly Piece[]): Piece[] {
  const body = withListAsSections(findHeadings(pieces.filter((piece) => !isAside(piece)))).values();
  const ordered: Piece[] = [];
  const notes: Piece[] = [];
  for (const found of pieces) {
    if (found.type === 'line' && found.isNote) notes.push(found);
    const piece = isAside(found) ? undefined : body.next().value;
    if (piece?.type === 'heading' || piece?.type === 'subheading') ordered.push(...notes.splice(0));
    if (piece) ordered.push(piece);
  }
  return [...ordered, ...notes];
}

/** A guessed heading with nothing under it is turned back into a paragraph. */
function demoteIfEmpty(block: DocumentBlock, next: DocumentBlock | undefined): DocumentBlock {
  const isEmpty = block.type === 'heading' && next?.type === 'heading' && next.level <= block.level;
  return isEmpty ? { type: 'paragraph', text: block.text } : block;
}

function tableOf(name: string, { rows, isSheet = false }: Extract<Piece, { type: 'grid' }>): Piece[] {
  checkLength(name, rows.length);
  if (rows.some(({ cells }) => cells.findLastIndex(Boolean) >= DOCUMENT_LIMITS.columns)) {
    throw new UserError(message('import.too-wide', { name, most: DOCUMENT_LIMITS.columns }));
  }
  return gridPieces(rows, isSheet);
}

function cleanPiece(piece: Piece): Piece[] {
  if (piece.type === 'grid' || piece.type === 'row') return [piece];
  if (piece.type === 'code')
    return piece.text.trim() ? [{ ...piece, text: linesOf(piece.text.trimEnd()).join('\n') }] : [];
  const text = cleanText(piece.text);
  if (!text) return [];
  if (piece.type === 'left-out') return [{ ...piece, text: text.slice(0, MAX_EXCERPT_LENGTH) }];
  if (piece.type === 'line' && FOLDER_TREE_LINE.test(text)) return [{ type: 'code', text }];
  const typed = piece.type === 'line' ? typedMarkerOf(text) : undefined;
  if (piece.type !== 'line' || !typed) return [{ ...piece, text }];
  return typed.rest ? [{ ...piece, text: typed.rest, marker: piece.marker ?? typed.marker }] : [];
}

/** An item's parent is a less indented item, or an item with a different marker that introduces it. */
function parentsOf({ indent = 0, marker }: LinePiece, open: readonly LinePiece[]): LinePiece[] {
  const isOuter = (each: LinePiece): boolean => (each.indent ?? 0) < indent - 1;
  const kept = open.filter((each) => (each.indent ?? 0) <= indent + 1);
  const sibling = kept.findIndex((each) => !isOuter(each) && each.marker === marker);
  if (sibling >= 0) return kept.slice(0, sibling);
  const last = kept.at(-1);
  const leadsIn =
    last && last === open.at(-1) && (endsWithColon(last.text) || (last.marker !== '•' && isName(last.text)));
  return leadsIn ? kept : kept.filter(isOuter);
}

type HeadingPiece = Extract<Piece, { type: 'heading' | 'subheading' }>;

/** An unstyled heading nests under the last styled heading, and under any larger unstyled ones. */
function headingLevels(): (heading: HeadingPiece) => number {
  let styled = 0;
  let looks: { look: string; size?: number }[] = [];
  return (heading) => {
    if (heading.type === 'heading') {
      styled = heading.level;
      looks = [];
    } else {
      const same = looks.findIndex(({ look, size = 0 }) => look === heading.look || size < (heading.size ?? 0));
      looks = [...looks.slice(0, same < 0 ? 5 : same), heading];
    }
    return styled + looks.length;
  };
}
