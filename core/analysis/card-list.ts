import { changedItems } from '../collections';
import { mapIncrementally } from '../memoize';
import type { Assessment } from '../rules/finding';

/**
 * Assessments by id, in the project's order. Lists with the same order share one index, so that the list after an edit
 * costs a copy of an array and not of a Map.
 */
export class CardList implements ReadonlyMap<string, Assessment> {
  static readonly EMPTY = new CardList([], new Map(), []);

  private constructor(
    private readonly ids: readonly string[],
    private readonly positions: ReadonlyMap<string, number>,
    readonly inOrder: readonly Assessment[],
  ) {}

  /** Returns the next list, and the ids that were added, were removed or may have moved. */
  followedBy(cards: readonly Assessment[]): { cards: CardList; shifted: string[] } {
    const ids = mapIncrementally(
      { items: this.inOrder, results: this.ids },
      cards,
      ({ requirement }) => requirement.id,
    );
    const shifted = changedItems(this.ids, ids);
    if (shifted.length === 0) return { cards: new CardList(this.ids, this.positions, cards), shifted };
    const positions = new Map<string, number>();
    for (const id of ids) positions.set(id, positions.size);
    return { cards: new CardList(ids, positions, cards), shifted };
  }

  with(replacements: readonly Assessment[]): CardList {
    if (replacements.length === 0) return this;
    const cards = this.inOrder.slice();
    for (const card of replacements) cards[this.positionOf(card.requirement.id)] = card;
    return new CardList(this.ids, this.positions, cards);
  }

  /** The cards with these ids, in the project's order. Unknown ids are skipped. */
  among(ids: Iterable<string>): Assessment[] {
    const positions = Int32Array.from(ids, (id) => this.positionOf(id)).sort();
    return Array.from(positions, (position) => this.at(position)).filter((card) => card !== undefined);
  }

  positionOf(id: string): number {
    return this.positions.get(id) ?? -1;
  }

  at(position: number): Assessment | undefined {
    return this.inOrder[position];
  }

  get size(): number {
    return this.inOrder.length;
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
    return this.inOrder.values();
  }

  entries(): MapIterator<[string, Assessment]> {
    return this.inOrder.map((card): [string, Assessment] => [card.requirement.id, card]).values();
  }

  [Symbol.iterator](): MapIterator<[string, Assessment]> {
    return this.entries();
  }

  forEach(visit: (card: Assessment, id: string, all: CardList) => void): void {
    for (const card of this.inOrder) visit(card, card.requirement.id, this);
  }
}
