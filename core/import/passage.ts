import type { Edit } from '../../schemas/edit';
import type { Range } from '../../schemas/outline';
import { blockText, type DesignDocument, type RequirementSource } from '../../schemas/outline';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { groupByEach, patched } from '../collections';
import { documentOf, headingPathsOf, sectionsOf } from '../document/sections';
import { cardTextOf } from '../document/sentences';
import { requirementIds } from '../project/ids';
import { type Draft, joinDrafts, rangesOf, sourceOf } from './draft';

/** The text that a card was made from, with the rest of its paragraph, list item or row. */
export interface SourcePassage {
  readonly documentName: string;
  /** Outermost first. */
  readonly headings: readonly string[];
  readonly before: string;
  readonly text: string;
  readonly after: string;
}

/** An empty range marks a card whose passage was removed in a newer version of the document. */
export function goneSource(document: string): RequirementSource {
  return { document, block: 0, range: [0, 0] };
}

export function isGone({ range: [start, end] }: RequirementSource): boolean {
  return start >= end;
}

export function passageOf(
  { documents }: Pick<Project, 'documents'>,
  { source }: Requirement,
): SourcePassage | undefined {
  const document = documentOf({ documents }, source);
  if (!source || !document || isGone(source)) return undefined;
  const parts = rangesOf(source).flatMap(({ block: index, range: [start, end] }) => {
    const block = document.blocks[index];
    const whole = block ? blockText(block) : '';
    return start < whole.length
      ? [{ before: whole.slice(0, start), text: whole.slice(start, end), after: whole.slice(end) }]
      : [];
  });
  const [first, last] = [parts[0], parts.at(-1)];
  if (!first || !last) return undefined;

  return {
    documentName: document.name,
    headings: headingPathsOf(document)[source.block] ?? [],
    before: first.before,
    text: parts.map(({ text }) => text).join(' '),
    after: last.after,
  };
}

/** A range of a block's text, and the card that was made from it, if any. */
export interface MarkedSpan {
  readonly range: Range;
  readonly card?: Requirement;
}

/** The cards that were made from a document, grouped by block index. */
export function cardsByBlock(cards: Iterable<Requirement>, documentId: string): Map<number, Requirement[]> {
  return groupByEach(cards, ({ source }) =>
    source?.document === documentId && !isGone(source) ? rangesOf(source).map(({ block }) => block) : [],
  );
}

/**
 * Splits a block's text into spans. Where passages overlap, the shorter one wins, and the preferred card wins a tie.
 */
export function markedSpansOf(
  block: number,
  length: number,
  cards: readonly Requirement[],
  preferred?: string,
): MarkedSpan[] {
  const rangeOf = ({ source }: Requirement): Range =>
    (source && rangesOf(source).find((each) => each.block === block)?.range) ?? [0, 0];
  const sizeOf = (card: Requirement): number => rangeOf(card)[1] - rangeOf(card)[0] - (card.id === preferred ? 0.5 : 0);
  const cardAt = new Array<Requirement | undefined>(length).fill(undefined);
  for (const card of cards.toSorted((a, b) => sizeOf(b) - sizeOf(a))) cardAt.fill(card, ...rangeOf(card));
  const spans: MarkedSpan[] = [];
  cardAt.forEach((card, at) => {
    const last = spans.at(-1);
    if (last && last.card === card) last.range[1]++;
    else spans.push({ range: [at, at + 1], card });
  });
  return spans;
}

/** A character position in a document's text. */
export interface DocumentPosition {
  readonly block: number;
  readonly offset: number;
}

/** The edit that adds a card for the selected text, in document order. Undefined if the selection has no words. */
export function cardFromPassage(
  project: Project,
  { id: document, blocks }: DesignDocument,
  from: DocumentPosition,
  to: DocumentPosition,
): { id: string; edit: Edit } | undefined {
  const sections = sectionsOf(blocks);
  const drafts = blocks.slice(from.block, to.block + 1).flatMap((each, index): Draft[] => {
    const block = from.block + index;
    const whole = blockText(each);
    const start = block === from.block ? from.offset : 0;
    const chosen = whole.slice(start, block === to.block ? to.offset : undefined);
    const range: Range = [start + chosen.length - chosen.trimStart().length, start + chosen.trimEnd().length];
    return /[\p{L}\p{N}]/u.test(chosen)
      ? [{ text: cardTextOf(whole, range), section: sections[block], block, range }]
      : [];
  });
  const draft = joinDrafts(drafts);
  if (!draft) return undefined;
  const { text, section, block, range } = draft;
  const card = patched<Requirement>(
    { id: requirementIds(project)(), text },
    { section, source: sourceOf(document, draft) },
  );
  const before = [...project.requirements.values()].findLast(
    ({ source }) => source?.document === document && (source.block - block || source.range[0] - range[0]) <= 0,
  );
  return { id: card.id, edit: { type: 'add-requirements', requirements: [card], after: before?.id } };
}
