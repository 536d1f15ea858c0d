import { type Archive, damaged, SINCE, UnreadableAsset, type UnreadableReason } from './archive';
import type { Asset, Level, Redirector } from './asset';
import { classNameOf, type PackageHeader, pathOf, type ReadRange, readHeader } from './package-header';
import { loadObjects } from './package-objects';
import { readBlueprint } from './read-blueprint';

/** An `other` asset is sound, and is neither a gameplay Blueprint nor a level. */
export type AssetResult =
  Asset | { readonly kind: 'other' } | { readonly kind: 'skipped'; readonly why: UnreadableReason };

const OTHER = { kind: 'other' } as const;

/** Animation, rig and editor Blueprints hold no gameplay class, and are often the largest. */
const isGameplayBlueprint = (className: string): boolean =>
  className.endsWith('Blueprint') && !/Anim|Rig|^Editor/.test(className);

/** Reads an uncooked `.uasset` or `.umap`. Whatever its bytes are, it gives a result or the reason for skipping it. */
export async function readAsset(read: ReadRange): Promise<AssetResult> {
  try {
    return await readPackage(await readHeader(read), read);
  } catch (error) {
    if (error instanceof UnreadableAsset) return { kind: 'skipped', why: error.why };
    throw error;
  }
}

async function readPackage(header: PackageHeader, read: ReadRange): Promise<AssetResult> {
  const classes = header.exports.map((each) => (each.outer === 0 ? classNameOf(header, each) : ''));
  const blueprint = classes.findIndex(isGameplayBlueprint) + 1;
  if (!blueprint && !classes.includes('World'))
    return classes.includes('ObjectRedirector') ? readRedirector(header, read) : OTHER;
  if (header.version < SINCE.inlinePins) throw new UnreadableAsset('too-old');
  if (classes.includes('World')) return readLevel(header, read);
  const objects = await loadObjects(header, read);
  return readBlueprint(header, objects, objects.get(blueprint) ?? damaged()) ?? OTHER;
}

async function readRedirector(header: PackageHeader, read: ReadRange): Promise<Redirector | typeof OTHER> {
  const redirectors = await loadObjects(header, read, (className) => className === 'ObjectRedirector');
  const targets = [...redirectors.values()].flatMap((each) => pathOf(header, each.nativeData().int32()) ?? []);
  const to = targets.find((each) => each.package);
  return to ? { kind: 'redirector', to } : OTHER;
}

const isWorldSettings = (className: string): boolean => /WorldSettings(?:_C)?$/.test(className);
const holdsSublevel = (className: string): boolean => /^LevelStreaming|^LevelInstance$/.test(className);

async function readLevel(header: PackageHeader, read: ReadRange): Promise<Level> {
  const loaded = await loadObjects(header, read, (className) => isWorldSettings(className) || holdsSublevel(className));
  const objects = [...loaded.values()];
  const settings = objects.filter(({ className }) => isWorldSettings(className));
  const [mode] = settings.flatMap(({ properties }) => pathOf(header, properties.object('DefaultGameMode')) ?? []);
  const holders = objects.filter(({ className }) => holdsSublevel(className));
  const table = holders.length > 0 ? header.softPackages() : [];
  const sublevels = holders.flatMap(
    ({ properties }) => properties.decode('WorldAsset', (archive) => readSoftPackage(archive, table)) ?? [],
  );
  return { kind: 'level', mode, sublevels };
}

/** The package that a soft reference points into. */
function readSoftPackage(archive: Archive, table: readonly string[]): string {
  if (table.length > 0) return table[archive.int32()] ?? damaged();
  const path = archive.since('softPathNames') ? archive.name() : archive.string();
  if (archive.since('topLevelPaths')) archive.skip(8);
  if (archive.since('softPathNames')) archive.string();
  return path.replace(/\..*/s, '');
}
