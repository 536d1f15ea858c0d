import type { Requirement } from '../../schemas/requirement';
import { groupByEach } from '../group-by';
import type { Range } from './draft';
import { isGone } from './passage';

/** A stretch of a block's text, with the card that was made from it, if one was. */
export interface Stretch {
  readonly range: Range;
  readonly card?: Requirement;
}

/** By block, the cards that quote a document. */
export function cardsByBlock(cards: Iterable<Requirement>, documentId: string): Map<number, Requirement[]> {
  return groupByEach(cards, ({ source }) => (source?.document === documentId && !isGone(source) ? [source.block] : []));
}

/** A block's text from start to end. Where passages overlap the inner one shows, and of two alike the one that is preferred. */
export function stretchesOf(length: number, cards: readonly Requirement[], preferred?: string): Stretch[] {
  const sizeOf = ({ id, source }: Requirement): number =>
    source ? source.range[1] - source.range[0] - (id === preferred ? 0.5 : 0) : 0;
  const owners = new Array<Requirement | undefined>(length).fill(undefined);
  for (const card of cards.toSorted((a, b) => sizeOf(b) - sizeOf(a)))
    owners.fill(card, ...(card.source?.range ?? [0, 0]));
  const stretches: Stretch[] = [];
  owners.forEach((card, at) => {
    const last = stretches.at(-1);
    if (last && last.card === card) last.range[1]++;
    else stretches.push({ range: [at, at + 1], card });
  });
  return stretches;
}
