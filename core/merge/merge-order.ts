import type { Versions } from './versions';

/**
 * Every key of either side, in one order: that of the side which reordered, ours if both did. What the other side
 * added follows the key that it followed there, after anything that the first side added at the same spot.
 */
export function mergeOrder({ base, ours, theirs }: Versions<readonly string[]>): string[] {
  const [leading, following] = isReordered(base, theirs) && !isReordered(base, ours) ? [theirs, ours] : [ours, theirs];
  const inLeading = new Set(leading);
  const inFollowing = new Set(following);
  const runsAfter = new Map<string | undefined, string[]>();
  let run: string[] = [];
  runsAfter.set(undefined, run);
  for (const key of following) {
    if (inLeading.has(key)) {
      run = [];
      runsAfter.set(key, run);
    } else run.push(key);
  }
  const runs: string[][] = [];
  let waiting = runsAfter.get(undefined) ?? [];
  for (const key of leading) {
    if (inFollowing.has(key)) {
      runs.push(waiting);
      waiting = runsAfter.get(key) ?? [];
    }
    runs.push([key]);
  }
  return [...runs, waiting].flat();
}

/** Whether the keys that both lists have stand in another order. */
export function isReordered(before: readonly string[], after: readonly string[]): boolean {
  const inBefore = new Set(before);
  const inAfter = new Set(after);
  const kept = before.filter((key) => inAfter.has(key));
  return after.filter((key) => inBefore.has(key)).some((key, index) => key !== kept[index]);
}
