import type { Message } from '../../messages/translator';
import type { Encoding } from '../../schemas/encoding';
import type { Block, Source } from '../../schemas/outline';

export type Range = Source['range'];

/** A card that a document would make, before it has an id or a place in a project. */
export interface Draft {
  readonly text: string;
  readonly section: string | undefined;
  readonly block: number;
  readonly range: Range;
  /** The id, class name and assignee are set only when the document states them, usually in a table's columns. */
  readonly id?: string;
  readonly className?: string;
  readonly owner?: string;
}

export const LEFT_OUT_REASONS = [
  'cover',
  'contents',
  'credits',
  'history',
  'page-header',
  'code',
  'image',
  'picture-page',
  'comment',
  'struck',
  'hidden',
  'column',
  'reference',
  'no-words',
] as const;
export type LeftOutReason = (typeof LEFT_OUT_REASONS)[number];

/** Something in a document that makes no card. */
export interface LeftOut {
  readonly reason: LeftOutReason;
  readonly text: string;
  /** Absent if the reader dropped it, so that the outline has no block for it. */
  readonly block?: number;
}

/** The result of reading a document, whatever its file format. */
export interface Outline {
  readonly name: string;
  readonly blocks: readonly Block[];
  readonly leftOut: readonly LeftOut[];
  readonly notices: readonly Message[];
  /** The encoding in which it was read. A Word, Excel or PDF file has none. */
  readonly encoding?: Encoding;
}
