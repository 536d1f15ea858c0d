import { Archive, damaged, GUID_BYTES, UnreadableAsset } from './archive';
import {
  classNameOf,
  MAX_ASSET_BYTES,
  type ObjectIndex,
  type PackageExport,
  type PackageHeader,
  type ReadRange,
} from './package-header';
import { Properties } from './tagged-properties';

/** One export of a package. Its properties are read when they are first asked for. */
export class PackageObject {
  private parsed?: { readonly properties: Properties; readonly rest: Archive };

  constructor(
    readonly entry: PackageExport,
    readonly className: string,
    private readonly archive: Archive,
  ) {}

  get properties(): Properties {
    return this.parse().properties;
  }

  /** What the object's class wrote after its properties and its optional GUID, such as a node's pins. */
  nativeData(): Archive {
    const rest = this.parse().rest.fork();
    return rest.boolean() ? rest.skip(GUID_BYTES) : rest;
  }

  private parse(): { readonly properties: Properties; readonly rest: Archive } {
    if (!this.parsed) {
      const rest = this.archive.fork();
      this.parsed = { properties: Properties.ofObject(rest), rest };
    }
    return this.parsed;
  }
}

/** The exports that were loaded, by their index. */
export type PackageObjects = ReadonlyMap<ObjectIndex, PackageObject>;

interface Run {
  readonly offset: number;
  end: number;
  readonly exports: [ObjectIndex, PackageExport][];
}

/** Loads the wanted exports. Neighbours are fetched in one read, and what lies between the others is never read. */
export async function loadObjects(
  header: PackageHeader,
  read: ReadRange,
  isWanted: (className: string) => boolean = () => true,
): Promise<PackageObjects> {
  const wanted = header.exports
    .map((entry, index): [ObjectIndex, PackageExport] => [index + 1, entry])
    .filter(([, entry]) => entry.length > 0 && isWanted(classNameOf(header, entry)))
    .sort(([, a], [, b]) => a.offset - b.offset);
  if (wanted.reduce((sum, [, { length }]) => sum + length, 0) > MAX_ASSET_BYTES) throw new UnreadableAsset('too-large');
  const runs: Run[] = [];
  for (const [index, entry] of wanted) {
    const { offset, length } = entry;
    let run = runs.at(-1);
    // Exports that share their bytes would let a small file ask for any amount of work.
    if (!Number.isSafeInteger(offset + length) || (run && offset < run.end)) damaged();
    if (run?.end !== offset) {
      run = { offset, end: offset, exports: [] };
      runs.push(run);
    }
    run.end += length;
    run.exports.push([index, entry]);
  }
  const objects = new Map<ObjectIndex, PackageObject>();
  for (const { offset, end, exports } of runs) {
    const archive = Archive.of(await read({ offset, length: end - offset }), header);
    for (const [index, entry] of exports)
      objects.set(index, new PackageObject(entry, classNameOf(header, entry), archive.take(entry.length)));
  }
  return objects;
}
