import type { ByteRange } from '../../../schemas/files';
import { Archive, type Dialect, damaged, GUID_BYTES, NEWEST_VERSION, SINCE, UnreadableAsset } from './archive';

/** Reads part of one file. It gives fewer bytes where the file ends sooner. */
export type ReadRange = (range: ByteRange) => Promise<Uint8Array>;

/** Neither a package's tables nor the objects that are read from it may be larger. */
export const MAX_ASSET_BYTES = 64 * 2 ** 20;

/** The summary fits in this many times over, and so do the tables of most textures and meshes. */
const FIRST_BYTES = 16 * 2 ** 10;
const MAGIC = 0x9e2a83c1;
const LFS_POINTER = 'version https://git-lfs';
const COOKED_FLAGS = 0x80000200;
const MAX_NAME_LENGTH = 1024;
const MAX_NESTING = 16;

/** An object of a package is known by an index: 1 is the first export, -1 the first import, and 0 is null. */
export type ObjectIndex = number;

export interface ObjectPath {
  /** Such as `/Game/Heroes/BP_Hero` or `/Script/Engine`. It is empty for an object of the package that is being read. */
  readonly package: string;
  readonly name: string;
}

interface PackageImport {
  readonly className: string;
  readonly outer: ObjectIndex;
  readonly name: string;
}

export interface PackageExport extends ByteRange {
  readonly classIndex: ObjectIndex;
  readonly outer: ObjectIndex;
  readonly name: string;
  readonly flags: number;
}

export interface PackageHeader extends Dialect {
  readonly imports: readonly PackageImport[];
  readonly exports: readonly PackageExport[];
  /** The package of each entry in the table of soft references. */
  softPackages(): string[];
}

interface Table {
  readonly count: number;
  readonly offset: number;
}

interface Summary extends Omit<Dialect, 'names'> {
  readonly headerSize: number;
  readonly tables: Readonly<Record<'names' | 'softPaths' | 'exports' | 'imports', Table>>;
}

function readVersion(archive: Archive, legacy: number): number {
  if (legacy < -9) throw new UnreadableAsset('too-new');
  if (legacy > -3) throw new UnreadableAsset('too-old');
  if (legacy !== -4) archive.skip(4);
  const ue4 = archive.int32();
  const version = (legacy <= -8 && archive.int32()) || ue4;
  // Only cooking leaves the versions out.
  if (version === 0) throw new UnreadableAsset('cooked');
  if (version > NEWEST_VERSION) throw new UnreadableAsset('too-new');
  archive.skip(4);
  return version;
}

function readSummary(bytes: Uint8Array): Summary {
  if (String.fromCharCode(...bytes.subarray(0, LFS_POINTER.length)) === LFS_POINTER)
    throw new UnreadableAsset('lfs-pointer');
  const archive = Archive.of(bytes);
  if (archive.uint32() !== MAGIC) damaged();
  const legacy = archive.int32();
  const version = readVersion(archive, legacy);
  const earlySize = version >= SINCE.savedHash ? archive.skip(20).int32() : undefined;
  const customVersions = archive.list((): [number, number] => {
    const entry: [number, number] = [archive.uint32(), archive.skip(GUID_BYTES - 4).int32()];
    if (legacy > -6) archive.string();
    return entry;
  });
  const headerSize = earlySize ?? archive.int32();
  archive.string();
  if (archive.uint32() & COOKED_FLAGS) throw new UnreadableAsset('cooked');
  const table = (): Table => ({ count: archive.int32(), offset: archive.int32() });
  const names = table();
  const softPaths = version >= SINCE.softPathTable ? table() : { count: 0, offset: 0 };
  if (version >= SINCE.localizationId) archive.string();
  if (version >= SINCE.gatherableText) table();
  const tables = { names, softPaths, exports: table(), imports: table() };
  return { version, customVersions: new Map(customVersions), headerSize, tables };
}

function readName(archive: Archive): string {
  const name = archive.string();
  if (archive.since('nameHashes')) archive.skip(4);
  return name.length > MAX_NAME_LENGTH ? damaged() : name;
}

function readImport(archive: Archive): PackageImport {
  const entry = { className: archive.skip(8).name(), outer: archive.int32(), name: archive.name() };
  if (archive.since('importPackageName')) archive.skip(8);
  if (archive.since('optionalResources')) archive.skip(4);
  return entry;
}

function readExport(archive: Archive): PackageExport {
  const classIndex = archive.int32();
  archive.skip(archive.since('templateIndex') ? 8 : 4);
  const [outer, name, flags] = [archive.int32(), archive.name(), archive.uint32()];
  const size = (): number => (archive.since('wideExports') ? archive.int64() : archive.int32());
  const entry = { classIndex, outer, name, flags, length: size(), offset: size() };
  archive.skip(archive.since('noExportGuid') ? 16 : 16 + GUID_BYTES);
  for (const flag of ['editorGameFlag', 'isAssetFlag', 'optionalResources', 'inheritedFlag'] as const)
    if (archive.since(flag)) archive.skip(4);
  if (archive.since('preloadDependencies')) archive.skip(20);
  if (archive.since('scriptOffsets')) archive.skip(16);
  return entry.length < 0 || entry.offset < 0 ? damaged() : entry;
}

/** Reads a package's summary and tables, and nothing of its objects. */
export async function readHeader(read: ReadRange): Promise<PackageHeader> {
  const first = await read({ offset: 0, length: FIRST_BYTES });
  const { headerSize, tables, ...versions } = readSummary(first);
  const isCutShort = first.length < Math.min(headerSize, FIRST_BYTES);
  if (isCutShort) damaged();
  if (headerSize > MAX_ASSET_BYTES) throw new UnreadableAsset('too-large');
  const bytes = headerSize <= first.length ? first : await read({ offset: 0, length: headerSize });
  const entries = <Entry>({ count, offset }: Table, names: string[], readEntry: (from: Archive) => Entry): Entry[] => {
    const archive = Archive.of(bytes, { ...versions, names }).skip(offset);
    return archive.list(() => readEntry(archive), count);
  };
  const names = entries(tables.names, [], readName);
  return {
    ...versions,
    names,
    imports: entries(tables.imports, names, readImport),
    exports: entries(tables.exports, names, readExport),
    softPackages: () =>
      entries(tables.softPaths, names, (archive) => {
        const name = archive.name();
        archive.skip(8).string();
        return name;
      }),
  };
}

export function objectAt(header: PackageHeader, index: ObjectIndex): PackageImport | PackageExport | undefined {
  if (index === 0) return undefined;
  return (index > 0 ? header.exports[index - 1] : header.imports[-index - 1]) ?? damaged();
}

export function classNameOf(header: PackageHeader, object: PackageImport | PackageExport): string {
  return 'className' in object ? object.className : (objectAt(header, object.classIndex)?.name ?? 'Class');
}

export function pathOf(header: PackageHeader, index: ObjectIndex): ObjectPath | undefined {
  const object = objectAt(header, index);
  if (!object || index > 0) return object && { package: '', name: object.name };
  let outermost = object;
  for (let depth = 0; outermost.outer !== 0; depth++)
    outermost = (depth < MAX_NESTING && objectAt(header, outermost.outer)) || damaged();
  return { package: outermost.name, name: object.name };
}
