import type { Message } from '../../messages/translator';
import type { Encoding } from '../../schemas/encoding';
import type { BlockRange, DocumentBlock, Range, RequirementSource } from '../../schemas/outline';
import { groupBy } from '../collections';
import { endsSentence, hasIdeographs } from '../document/prose';

/** A card that a document would make, before it has an id or a place in a project. */
export interface Draft {
  readonly text: string;
  readonly section: string | undefined;
  readonly block: number;
  readonly range: Range;
  /** The rest of a passage that was joined from several blocks. */
  readonly more?: BlockRange[];
  /** The id, class name and assignee are set only when the document states them, usually in a table's columns. */
  readonly id?: string;
  readonly className?: string;
  readonly owner?: string;
}

/** Where a draft or a card stands in its document. */
export type PassagePlace = Pick<Draft, 'block' | 'range' | 'more'>;

export function rangesOf({ block, range, more = [] }: PassagePlace): [BlockRange, ...BlockRange[]] {
  return [{ block, range }, ...more];
}

export function sourceOf(document: string, { block, range, more }: PassagePlace): RequirementSource {
  return { document, block, range, ...(more?.length && { more }) };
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
  'formula',
  'column',
  'total',
  'instructions',
  'reference',
  'footnote',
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
  readonly blocks: readonly DocumentBlock[];
  readonly leftOut: readonly LeftOut[];
  readonly notices: readonly Message[];
  /** The encoding in which it was read. A Word, Excel or PDF file has none. */
  readonly encoding?: Encoding;
}

/** Merges drafts into one, which has one range in each of their blocks. */
export function joinDrafts(drafts: readonly Draft[]): Draft | undefined {
  const [first, ...rest] = drafts;
  const [start, ...more] = [...groupBy(drafts.flatMap(rangesOf), ({ block }) => block).values()].map((inBlock) =>
    inBlock.reduce(({ block, range }, next) => ({
      block,
      range: [Math.min(range[0], next.range[0]), Math.max(range[1], next.range[1])],
    })),
  );
  if (!first || !start) return undefined;
  const { section, id, className, owner } = first;
  const text = rest.reduce((joined, next) => joinTexts(joined, next.text), first.text);
  return { text, section, ...start, ...(more.length > 0 && { more }), id, className, owner };
}

/** If both texts start with the same label, the label is kept only once. */
function joinTexts(first: string, second: string): string {
  const contexts = [...second.matchAll(/: |：| › /g)].map(({ 0: mark, index }) => second.slice(0, index + mark.length));
  const rest = second.slice(contexts.findLast((context) => first.startsWith(context))?.length ?? 0);
  if (hasIdeographs(first)) return `${first}${endsSentence(first) ? '' : '；'}${rest}`;
  return `${first}${endsSentence(first) ? '' : ';'} ${rest}`;
}
