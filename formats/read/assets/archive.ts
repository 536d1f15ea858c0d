export type UnreadableReason = 'cooked' | 'too-old' | 'too-new' | 'lfs-pointer' | 'damaged' | 'too-large';

export class UnreadableAsset extends Error {
  constructor(readonly why: UnreadableReason) {
    super(why);
  }
}

export function damaged(): never {
  throw new UnreadableAsset('damaged');
}

/** The file versions at which the layout changed. Unreal 4 counts up to 522, and Unreal 5 from 1000. */
export const SINCE = {
  editorGameFlag: 365,
  gatherableText: 459,
  isAssetFlag: 485,
  propertyGuid: 503,
  nameHashes: 504,
  /** Unreal 4.13. Before it, each pin was an export. */
  inlinePins: 505,
  preloadDependencies: 507,
  templateIndex: 508,
  setAndMapTags: 509,
  wideExports: 511,
  softPathNames: 514,
  localizationId: 516,
  importPackageName: 520,
  optionalResources: 1003,
  noExportGuid: 1005,
  inheritedFlag: 1006,
  topLevelPaths: 1007,
  softPathTable: 1008,
  scriptOffsets: 1010,
  tagExtensions: 1011,
  typeTrees: 1012,
  savedHash: 1016,
} as const;

/** Unreal 5.7. */
export const NEWEST_VERSION = 1018;

/** The custom versions that the reader depends on, each by the first word of its GUID. */
const CUSTOM_VERSIONS = {
  blueprints: 0xb0d832e4,
  editor: 0xe4b068ed,
  framework: 0xcffc743f,
  release: 0x9c54d522,
  ue5Main: 0x697dd581,
  ue5Release: 0xd89b5e42,
} as const;

/** What is needed to decode a package's bytes. One project mixes files of many releases, so each has its own. */
export interface Dialect {
  readonly version: number;
  readonly customVersions: ReadonlyMap<number, number>;
  readonly names: readonly string[];
}

export const GUID_BYTES = 16;

const NO_DIALECT: Dialect = { version: 0, customVersions: new Map(), names: [] };
const NARROW = new TextDecoder();
const WIDE = new TextDecoder('utf-16le');

/** A cursor over part of a package. Whatever would read outside that part throws, so no count or size is trusted. */
export class Archive {
  private constructor(
    private readonly view: DataView,
    private position: number,
    private readonly end: number,
    readonly dialect: Dialect,
  ) {}

  static of(bytes: Uint8Array, dialect = NO_DIALECT): Archive {
    return new Archive(new DataView(bytes.buffer, bytes.byteOffset, bytes.length), 0, bytes.length, dialect);
  }

  get remaining(): number {
    return this.end - this.position;
  }

  since(change: keyof typeof SINCE): boolean {
    return this.dialect.version >= SINCE[change];
  }

  customVersion(name: keyof typeof CUSTOM_VERSIONS): number {
    return this.dialect.customVersions.get(CUSTOM_VERSIONS[name]) ?? -1;
  }

  /** Moves on by `size` bytes, and returns where they start. */
  private advance(size: number): number {
    if (!(size >= 0 && size <= this.remaining)) damaged();
    this.position += size;
    return this.position - size;
  }

  skip(size: number): this {
    this.advance(size);
    return this;
  }

  /** The next `size` bytes as an archive of their own. */
  take(size: number): Archive {
    return new Archive(this.view, this.advance(size), this.position, this.dialect);
  }

  /** A second cursor at the same place. */
  fork(): Archive {
    return new Archive(this.view, this.position, this.end, this.dialect);
  }

  byte(): number {
    return this.view.getUint8(this.advance(1));
  }

  int32(): number {
    return this.view.getInt32(this.advance(4), true);
  }

  uint32(): number {
    return this.view.getUint32(this.advance(4), true);
  }

  int64(): number {
    return Number(this.view.getBigInt64(this.advance(8), true));
  }

  float(): number {
    return this.view.getFloat32(this.advance(4), true);
  }

  double(): number {
    return this.view.getFloat64(this.advance(8), true);
  }

  /** A boolean takes four bytes. Any other value than 0 or 1 means that the cursor has lost its place. */
  boolean(): boolean {
    const value = this.uint32();
    return value > 1 ? damaged() : value === 1;
  }

  /** The length counts the terminator, and is negative for UTF-16. */
  string(): string {
    const length = this.int32();
    const [decoder, width] = length < 0 ? [WIDE, 2] : [NARROW, 1];
    const size = Math.abs(length) * width;
    const start = this.view.byteOffset + this.advance(size);
    return size > width ? decoder.decode(new Uint8Array(this.view.buffer, start, size - width)) : '';
  }

  /** An index into the name map, and a number that stands for a suffix such as `_2`. */
  name(): string {
    const name = this.dialect.names[this.int32()] ?? damaged();
    const number = this.uint32();
    return number > 0 ? `${name}_${number - 1}` : name;
  }

  /** Reads `count` items. Each takes at least a byte, so a false count ends at the end of the archive. */
  list<Item>(readItem: () => Item, count = this.int32()): Item[] {
    if (count < 0 || count > this.remaining) damaged();
    const items: Item[] = [];
    while (items.length < count) items.push(readItem());
    return items;
  }
}
