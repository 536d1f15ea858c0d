import type { LinkedCards } from '../rules/rule';
import { unlinkedUses } from '../suggest/implied/unlinked-uses';
import { valuesOf } from '../suggest/implied/values-of';
import type { Card } from './analysis';

/** Something about one card that matters to the others: that it says these words, or holds or lacks this value. */
export type Claim = `${'says' | 'holds' | 'lacks'} ${string}`;

/** Case, spacing, quotes and full stops make no difference to what a card asks for. Signs and digits do. */
const IMMATERIAL = /[\s"'‘’“”!;。、]|[.,](?!\d)/g;

export function claimsOf({ requirement, guess }: Card, links: readonly LinkedCards[]): Claim[] {
  if (requirement.skip) return [];
  const wording = requirement.text.normalize('NFKC').toLowerCase().replace(IMMATERIAL, '');
  const { holds, uses } = valuesOf(requirement, guess);
  const linked = links.map(({ to }) => valuesOf(to.requirement, to.guess).holds);
  const claims: Claim[] = wording ? [`says ${wording}`] : [];
  for (const key of holds) claims.push(`holds ${key}`);
  for (const { value } of unlinkedUses(uses, linked)) claims.push(`lacks ${value.key}`);
  return claims;
}

/** For each claim, the first card to make it. That is all that a rule needs to know of the other cards. */
export type Firsts = ReadonlyMap<Claim, string>;

interface Claimant {
  readonly claims: readonly Claim[];
}

/** The first card to make each claim, or each of only these claims. */
export function firstsOf(cards: Iterable<Card & Claimant>, only?: ReadonlySet<Claim>): Map<Claim, string> {
  const firsts = new Map<Claim, string>();
  for (const { requirement, claims } of cards) {
    for (const claim of claims) if ((!only || only.has(claim)) && !firsts.has(claim)) firsts.set(claim, requirement.id);
  }
  return firsts;
}

/** Looks again at the claims that an edit made, dropped or reordered. It also names the cards that this bears on. */
export function reviseFirsts(
  before: Firsts,
  disputed: ReadonlySet<Claim>,
  cards: ReadonlyMap<string, Card & Claimant>,
): { firsts: Firsts; affected: string[] } {
  const found = disputed.size > 0 ? firstsOf(cards.values(), disputed) : before;
  const moved = [...disputed].filter((claim) => found.get(claim) !== before.get(claim));
  if (moved.length === 0) return { firsts: before, affected: [] };

  const firsts = new Map(before);
  const concerns = new Set<string>();
  for (const claim of moved) {
    const first = found.get(claim);
    if (first === undefined) firsts.delete(claim);
    else firsts.set(claim, first);
    concerns.add(claim.replace(/^holds /, 'lacks '));
  }
  const affected: string[] = [];
  for (const { requirement, claims } of cards.values()) {
    if (claims.some((claim) => concerns.has(claim))) affected.push(requirement.id);
  }
  return { firsts, affected };
}
