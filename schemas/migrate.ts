/** Takes a file of one format version to the next. It sees the file before validation, so it can assume nothing. */
export type Migration = (file: object) => object;

/** The first takes version 1 to 2, and so on: one fewer than `FORMAT_VERSION`. A new optional field needs none. */
export const MIGRATIONS: readonly Migration[] = [];

/** A file of an older format version, in the current one. */
export function migrate(file: unknown, version: number, migrations = MIGRATIONS): unknown {
  if (typeof file !== 'object' || file === null) return file;
  return migrations
    .slice(version - 1)
    .reduce((older, migration, step) => ({ ...migration(older), septet: version + step + 1 }), file);
}
