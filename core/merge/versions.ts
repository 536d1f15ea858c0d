import type { Side } from '../../schemas/conflict';

/** One thing as it was before two people parted, and as each of them left it. */
export type Versions<Thing> = Readonly<Record<'base' | Side, Thing>>;

export function mapVersions<From, To>({ base, ours, theirs }: Versions<From>, map: (each: From) => To): Versions<To> {
  return { base: map(base), ours: map(ours), theirs: map(theirs) };
}

export function otherSide(side: Side): Side {
  return side === 'ours' ? 'theirs' : 'ours';
}
