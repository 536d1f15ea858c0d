import { changedItems } from '../collections';
import type { Claim } from '../rules/claims';

/** Tracks which cards make each claim. It is updated after each edit, so that no rule has to search all the cards. */
export class ClaimIndex {
  readonly #claims = new Map<string, readonly Claim[]>();
  readonly #claimants = new Map<Claim, Set<string>>();
  readonly #firsts = new Map<Claim, string>();
  readonly #dirty = new Set<Claim>();

  /** The first card to make each claim, as of the last call to `settle`. */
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
    for (const claim of changedItems(this.of(id), claims)) {
      const claimants = this.#claimants.get(claim) ?? new Set();
      if (claims.includes(claim)) claimants.add(id);
      else claimants.delete(id);
      if (claimants.size > 0) this.#claimants.set(claim, claimants);
      else this.#claimants.delete(claim);
      this.#dirty.add(claim);
    }
    if (claims.length > 0) this.#claims.set(id, claims);
    else this.#claims.delete(id);
  }

  /** Updates the first card of each claim that changed or moved, and returns the cards that must be judged again. */
  settle(shifted: Iterable<string>, positionOf: (id: string) => number): Set<string> {
    for (const id of shifted) for (const claim of this.of(id)) this.#dirty.add(claim);
    const affected = new Set<string>();
    for (const claim of this.#dirty) {
      let first: string | undefined;
      for (const id of this.making(claim)) if (first === undefined || positionOf(id) < positionOf(first)) first = id;
      if (first === this.#firsts.get(claim)) continue;
      if (first === undefined) this.#firsts.delete(claim);
      else this.#firsts.set(claim, first);
      for (const id of this.making(dependentClaim(claim))) affected.add(id);
    }
    this.#dirty.clear();
    return affected;
  }
}

/** Whether a value is held matters to the cards that lack it. Any other claim matters to the cards that make it. */
function dependentClaim(claim: Claim): Claim {
  return claim.startsWith('holds ') ? `lacks ${claim.slice('holds '.length)}` : claim;
}
