import { firstWhere, groupBy } from '../collections';
import type { Finding } from '../rules/finding';
import type { CardList } from './card-list';
import { rankOf } from './make-finding';

const WAIVED = -1;
const bucketOf = (finding: Finding): number => (finding.waiver ? WAIVED : rankOf(finding));

/** The cards' findings, sorted by rank and then by card. It is updated after each edit. */
export class FindingList {
  readonly #buckets = new Map<number, Finding[]>();

  /** Replaces these cards' old findings with their new ones. No other card may have moved. */
  replace(ids: ReadonlySet<string>, before: CardList, now: CardList): void {
    const foundIn = (cards: CardList): Finding[] => cards.among(ids).flatMap(({ findings }) => findings);
    for (const [bucket, findings] of groupBy(foundIn(before), bucketOf)) {
      const gone = new Set(findings);
      const kept = this.#on(bucket).filter((finding) => !gone.has(finding));
      this.#buckets.set(bucket, kept);
    }
    const positionOf = (finding: Finding): number => now.positionOf(finding.requirement ?? '');
    for (const finding of foundIn(now)) {
      const findings = this.#on(bucketOf(finding));
      const position = positionOf(finding);
      const place = firstWhere(findings, (other) => positionOf(other) > position);
      findings.splice(place, 0, finding);
      this.#buckets.set(bucketOf(finding), findings);
    }
  }

  /** Lists all the findings. The project's own come before the cards' findings of the same rank. */
  listedWith(own: readonly Finding[]): { findings: Finding[]; waived: Finding[] } {
    const owned = groupBy(own, bucketOf);
    const listed = (buckets: readonly number[]): Finding[] =>
      buckets.reduce<Finding[]>((all, bucket) => all.concat(owned.get(bucket) ?? [], this.#on(bucket)), []);
    const ranks = [...new Set([...owned.keys(), ...this.#buckets.keys()])].filter((bucket) => bucket !== WAIVED);
    return { findings: listed(ranks.sort((a, b) => a - b)), waived: listed([WAIVED]) };
  }

  #on(bucket: number): Finding[] {
    return this.#buckets.get(bucket) ?? [];
  }
}
