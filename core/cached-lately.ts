/** This is enough for the open project, its saved version and the versions that it is compared with. */
const KEPT = 8;

/**
 * Like `memoize`, but keeps only the most recently used results. It is for results as large as the project, because
 * the undo history keeps hundreds of projects alive.
 */
export function cachedLately<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  let entries: { readonly key: Key; readonly value: Value }[] = [];
  return (key) => {
    const entry = entries.find((each) => each.key === key) ?? { key, value: compute(key) };
    if (entry !== entries[0]) entries = [entry, ...entries.filter((each) => each !== entry)].slice(0, KEPT);
    return entry.value;
  };
}
