/** Takes a file of one format version to the next. It sees the file before validation, so it can assume nothing. */
export type Migration = (file: object) => object;

/** The first migrates version 1 to 2, and so on up to `FORMAT_VERSION`. A new optional field needs no migration. */
export const MIGRATIONS: readonly Migration[] = [];

/** Upgrades a file from an older format version to the current one. */
export function migrate(file: unknown, version: number, migrations = MIGRATIONS): unknown {
  if (typeof file !== 'object' || file === null) return file;
  return migrations
    .slice(version - 1)
    .reduce((older, migration, step) => ({ ...migration(older), septet: version + step + 1 }), file);
}
