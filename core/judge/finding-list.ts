import { groupBy } from '../group-by';
import type { Analysis, Finding } from './analysis';
import type { CardList } from './card-list';
import { rankOf } from './severity';

const WAIVED = -1;
const shelfOf = (finding: Finding): number => (finding.waiver ? WAIVED : rankOf(finding));

/** The cards' findings, by rank and then in the project's order, kept up edit by edit. */
export class FindingList {
  readonly #shelves = new Map<number, Finding[]>();

  /** Trades what these cards had before for what they have now. No other card may have changed places. */
  replace(ids: ReadonlySet<string>, before: CardList, now: CardList): void {
    const foundIn = (cards: CardList): Finding[] => cards.among(ids).flatMap(({ findings }) => findings);
    for (const [shelf, findings] of groupBy(foundIn(before), shelfOf)) {
      const gone = new Set(findings);
      const kept = this.#on(shelf).filter((finding) => !gone.has(finding));
      this.#shelves.set(shelf, kept);
    }
    const positionOf = (finding?: Finding): number => now.positionOf(finding?.requirement ?? '');
    for (const finding of foundIn(now)) {
      const findings = this.#on(shelfOf(finding));
      const position = positionOf(finding);
      const place = firstWhere(findings, (other) => positionOf(other) > position);
      findings.splice(place, 0, finding);
      this.#shelves.set(shelfOf(finding), findings);
    }
  }

  /** With the project's own findings, each before the cards' of its rank. */
  listedWith(own: readonly Finding[]): Omit<Analysis, 'cards'> {
    const owned = groupBy(own, shelfOf);
    const listed = (shelves: readonly number[]): Finding[] =>
      shelves.reduce<Finding[]>((all, shelf) => all.concat(owned.get(shelf) ?? [], this.#on(shelf)), []);
    const ranks = [...new Set([...owned.keys(), ...this.#shelves.keys()])].filter((shelf) => shelf !== WAIVED);
    return { findings: listed(ranks.sort((a, b) => a - b)), waived: listed([WAIVED]) };
  }

  #on(shelf: number): Finding[] {
    return this.#shelves.get(shelf) ?? [];
  }
}

/** A binary search, for a test that fails up to some item and passes from there on. */
function firstWhere<Item>(items: readonly Item[], passes: (item?: Item) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(items[middle])) high = middle;
    else low = middle + 1;
  }
  return low;
}
