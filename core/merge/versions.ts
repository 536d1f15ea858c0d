import type { Side } from '../../schemas/conflict';

/** The three versions in a merge: the common ancestor, ours and theirs. */
export type Versions<Item> = Readonly<Record<'base' | Side, Item>>;

export function mapVersions<From, To>({ base, ours, theirs }: Versions<From>, map: (each: From) => To): Versions<To> {
  return { base: map(base), ours: map(ours), theirs: map(theirs) };
}

export function otherSide(side: Side): Side {
  return side === 'ours' ? 'theirs' : 'ours';
}
