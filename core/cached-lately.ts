/** The project in hand, its settled self and those that it is compared with, and room to spare. */
const KEPT = 8;

/**
 * As `cached`, for results as large as the project. The undo history keeps hundreds of projects alive, so only the
 * results that were last asked for stay.
 */
export function cachedLately<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  let entries: { readonly key: Key; readonly value: Value }[] = [];
  return (key) => {
    const entry = entries.find((each) => each.key === key) ?? { key, value: compute(key) };
    if (entry !== entries[0]) entries = [entry, ...entries.filter((each) => each !== entry)].slice(0, KEPT);
    return entry.value;
  };
}
