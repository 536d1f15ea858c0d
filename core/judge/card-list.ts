import type { Assessment } from './analysis';
import { differing } from './differing';

/**
 * Assessments by id, in the project's order. Lists with the same order share one index, so that the list after an edit
 * costs a copy of an array and not of a Map.
 */
export class CardList implements ReadonlyMap<string, Assessment> {
  static readonly EMPTY = new CardList([], new Map(), []);

  private constructor(
    private readonly ids: readonly string[],
    private readonly positions: ReadonlyMap<string, number>,
    private readonly cards: readonly Assessment[],
  ) {}

  /** The next list, and the ids that came, went or may have changed places. */
  followedBy(ids: readonly string[], cards: readonly Assessment[]): { cards: CardList; shifted: string[] } {
    const shifted = differing(this.ids, ids);
    if (shifted.length === 0) return { cards: new CardList(this.ids, this.positions, cards), shifted };
    const positions = new Map<string, number>();
    for (const id of ids) positions.set(id, positions.size);
    return { cards: new CardList(ids, positions, cards), shifted };
  }

  with(replacements: readonly Assessment[]): CardList {
    const cards = [...this.cards];
    for (const card of replacements) cards[this.positionOf(card.requirement.id)] = card;
    return new CardList(this.ids, this.positions, cards);
  }

  /** Those of these cards that exist, in order. */
  among(ids: Iterable<string>): Assessment[] {
    const positions = Int32Array.from(ids, (id) => this.positionOf(id)).sort();
    return [...positions].flatMap((position) => this.at(position) ?? []);
  }

  positionOf(id: string): number {
    return this.positions.get(id) ?? -1;
  }

  at(position: number): Assessment | undefined {
    return this.cards[position];
  }

  get size(): number {
    return this.cards.length;
  }

  get(id: string): Assessment | undefined {
    return this.at(this.positionOf(id));
  }

  has(id: string): boolean {
    return this.positions.has(id);
  }

  keys(): MapIterator<string> {
    return this.ids.values();
  }

  values(): MapIterator<Assessment> {
    return this.cards.values();
  }

  entries(): MapIterator<[string, Assessment]> {
    return this.cards.map((card): [string, Assessment] => [card.requirement.id, card]).values();
  }

  [Symbol.iterator](): MapIterator<[string, Assessment]> {
    return this.entries();
  }

  forEach(visit: (card: Assessment, id: string, all: CardList) => void): void {
    for (const card of this.cards) visit(card, card.requirement.id, this);
  }
}
