import type { LeftOutReason } from '../../../core/import/draft';

/**
 * A paragraph or a list item as it looks on the page. `outlineOf` decides what it is, in the same way for every format.
 */
export interface LinePiece {
  readonly type: 'line';
  readonly text: string;
  /** Measured in characters. Each level of a real list adds `INDENT_PER_LEVEL`. */
  readonly indent?: number;
  /** The style of a list item's marker, such as `•`, `1.` or `(1)`. */
  readonly marker?: string;
  readonly isBold?: boolean;
  /** The font size in points. */
  readonly size?: number;
  /** There is no blank line between this line and the one before. */
  readonly isTight?: boolean;
  /** A footnote or an endnote. It is moved to the end of its section, so that it interrupts no list. */
  readonly isNote?: boolean;
}

export const INDENT_PER_LEVEL = 4;

export interface GridRow {
  readonly cells: readonly string[];
  /** Marked as a header, or set in bold. */
  readonly isHeader?: boolean;
  /** The columns that a merged cell covers after its first. */
  readonly spanned?: readonly number[];
}

export type Piece =
  | LinePiece
  | { readonly type: 'heading'; readonly level: number; readonly text: string }
  /** A heading without a heading style. Those with the same `look` are at the same level. */
  | { readonly type: 'subheading'; readonly look: string; readonly size?: number; readonly text: string }
  | { readonly type: 'code'; readonly text: string }
  /** A sheet may have titles and notes above its table; a table in a document has none. */
  | { readonly type: 'grid'; readonly rows: readonly GridRow[]; readonly isSheet?: boolean }
  | { readonly type: 'row'; readonly cells: string[]; readonly header?: true }
  | { readonly type: 'left-out'; readonly reason: LeftOutReason; readonly text: string };

export function leftOutPiece(reason: LeftOutReason, text: string): Piece {
  return { type: 'left-out', reason, text };
}

/** Whether a piece stands outside the text in which it was found. */
export function isAside(piece: Piece): boolean {
  return piece.type === 'left-out' || (piece.type === 'line' && !!piece.isNote);
}
