import { eitherDiffering } from '../differing';
import type { Claim } from './claims';

/** Who makes which claim, kept up edit by edit, so that no rule has to look through all the cards. */
export class ClaimIndex {
  readonly #claims = new Map<string, readonly Claim[]>();
  readonly #claimants = new Map<Claim, Set<string>>();
  readonly #firsts = new Map<Claim, string>();
  readonly #disputed = new Set<Claim>();

  /** For each claim, the first card to make it, as last settled. */
  get firsts(): ReadonlyMap<Claim, string> {
    return this.#firsts;
  }

  of(id: string): readonly Claim[] {
    return this.#claims.get(id) ?? [];
  }

  making(claim: Claim): Iterable<string> {
    return this.#claimants.get(claim) ?? [];
  }

  set(id: string, claims: readonly Claim[]): void {
    for (const claim of eitherDiffering(this.of(id), claims)) {
      const claimants = this.#claimants.get(claim) ?? new Set();
      if (claims.includes(claim)) claimants.add(id);
      else claimants.delete(id);
      if (claimants.size > 0) this.#claimants.set(claim, claimants);
      else this.#claimants.delete(claim);
      this.#disputed.add(claim);
    }
    if (claims.length > 0) this.#claims.set(id, claims);
    else this.#claims.delete(id);
  }

  /** Finds the first card of each claim that was set since, or that a shifted card makes. It names those concerned. */
  settle(shifted: Iterable<string>, positionOf: (id: string) => number): Set<string> {
    for (const id of shifted) for (const claim of this.of(id)) this.#disputed.add(claim);
    const concerned = new Set<string>();
    for (const claim of this.#disputed) {
      let first: string | undefined;
      for (const id of this.making(claim)) if (first === undefined || positionOf(id) < positionOf(first)) first = id;
      if (first === this.#firsts.get(claim)) continue;
      if (first === undefined) this.#firsts.delete(claim);
      else this.#firsts.set(claim, first);
      for (const id of this.making(answeredBy(claim))) concerned.add(id);
    }
    this.#disputed.clear();
    return concerned;
  }
}

/** Whether a value is held matters to the cards that lack it; any other claim, to those that make it. */
function answeredBy(claim: Claim): Claim {
  return claim.startsWith('holds ') ? `lacks ${claim.slice('holds '.length)}` : claim;
}
