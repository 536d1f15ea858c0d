import type { Versions } from './versions';

/**
 * Orders the keys of both sides as the side that reordered them did, or as ours if both did. A key that the other
 * side added stays after the key that it followed there, and after any that the first side added at that position.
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

/** Whether the keys that both lists share are in a different order. */
export function isReordered(before: readonly string[], after: readonly string[]): boolean {
  const inBefore = new Set(before);
  const inAfter = new Set(after);
  const kept = before.filter((key) => inAfter.has(key));
  return after.filter((key) => inBefore.has(key)).some((key, index) => key !== kept[index]);
}
