import type { Requirement } from '../../schemas/requirement';
import { groupByEach } from '../group-by';
import type { Range } from './draft';
import { isGone } from './passage';

/** A range of a block's text, and the card that was made from it, if any. */
export interface Stretch {
  readonly range: Range;
  readonly card?: Requirement;
}

/** The cards that were made from a document, grouped by block index. */
export function cardsByBlock(cards: Iterable<Requirement>, documentId: string): Map<number, Requirement[]> {
  return groupByEach(cards, ({ source }) => (source?.document === documentId && !isGone(source) ? [source.block] : []));
}

/**
 * Splits a block's text into spans. Where passages overlap, the shorter one wins, and the preferred card wins a tie.
 */
export function stretchesOf(length: number, cards: readonly Requirement[], preferred?: string): Stretch[] {
  const sizeOf = ({ id, source }: Requirement): number =>
    source ? source.range[1] - source.range[0] - (id === preferred ? 0.5 : 0) : 0;
  const cardAt = new Array<Requirement | undefined>(length).fill(undefined);
  for (const card of cards.toSorted((a, b) => sizeOf(b) - sizeOf(a)))
    cardAt.fill(card, ...(card.source?.range ?? [0, 0]));
  const spans: Stretch[] = [];
  cardAt.forEach((card, at) => {
    const last = spans.at(-1);
    if (last && last.card === card) last.range[1]++;
    else spans.push({ range: [at, at + 1], card });
  });
  return spans;
}
