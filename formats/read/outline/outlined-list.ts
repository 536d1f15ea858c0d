import { endsWithColon, isName } from '../../../core/cards/prose';
import type { Line, Piece } from './piece';

const PROMPT =
  /[?？]|^(?:describe|explain|list) |^(?:an?|any|the) (?:\S+ ){0,2}(?:description|statement|inventory|list|diagram|timeline|version|information|summary|overview|title)\b/i;
const FEWEST_PARTS = 3;

/** A document that is one nested list has its sections at the list's top level: topics, or a template's questions. */
export function withListAsSections(pieces: readonly Piece[]): readonly Piece[] {
  if (pieces.filter(({ type }) => type === 'heading' || type === 'subheading').length > 1) return pieces;
  const isItem = (piece: Piece | undefined): piece is Line => piece?.type === 'line' && piece.marker !== undefined;
  const isTop = (piece: Piece | undefined): piece is Line => isItem(piece) && (piece.indent ?? 0) < 2;
  const titles = new Set(
    pieces.filter((piece, index) => {
      const next = pieces[index + 1];
      if (!isTop(piece) || !isItem(next) || isTop(next)) return false;
      return PROMPT.test(piece.text) || (isName(piece.text, 3) && !endsWithColon(piece.text));
    }),
  );
  if (titles.size < Math.max(FEWEST_PARTS, pieces.filter(isTop).length * 0.6)) return pieces;
  return pieces.map((piece) =>
    piece.type === 'line' && titles.has(piece) ? { type: 'subheading', look: 'list', text: piece.text } : piece,
  );
}
