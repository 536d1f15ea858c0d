import { type Archive, damaged, GUID_BYTES, UnreadableAsset } from './archive';
import type { ObjectIndex } from './package-header';
import { readTextValue } from './read-text-value';

interface Tag {
  readonly type: string;
  /** A boolean's value is in its tag. */
  readonly isTrue: boolean;
  readonly value: Archive;
}

const TAG_FLAGS = { hasIndex: 1, hasGuid: 2, hasExtension: 4, isTrue: 16 } as const;
const HAS_OVERRIDE = 2;

function skipExtension(archive: Archive): void {
  if (archive.byte() & HAS_OVERRIDE) archive.skip(5);
}

/** From 5.4 a type is a tree of names, such as an array of a struct. Its root says enough. */
function readTag(archive: Archive): Tag {
  const type = archive.name();
  for (let pending = archive.uint32(); pending > 0; pending--) pending += archive.skip(8).uint32();
  const [size, flags] = [archive.int32(), archive.byte()];
  if (flags & TAG_FLAGS.hasIndex) archive.skip(4);
  if (flags & TAG_FLAGS.hasGuid) archive.skip(GUID_BYTES);
  if (flags & TAG_FLAGS.hasExtension) skipExtension(archive);
  return { type, isTrue: (flags & TAG_FLAGS.isTrue) !== 0, value: archive.take(size) };
}

function readOlderTag(archive: Archive): Tag {
  const [type, size] = [archive.name(), archive.int32()];
  archive.skip(4);
  const isTrue = type === 'BoolProperty' && archive.byte() !== 0;
  if (type === 'StructProperty') archive.skip(8 + GUID_BYTES);
  else if (type === 'ByteProperty' || type === 'EnumProperty' || type === 'ArrayProperty') archive.skip(8);
  else if (type === 'OptionalProperty' || (type === 'SetProperty' && archive.since('setAndMapTags'))) archive.skip(8);
  else if (type === 'MapProperty' && archive.since('setAndMapTags')) archive.skip(16);
  if (archive.since('propertyGuid') && archive.byte() !== 0) archive.skip(GUID_BYTES);
  if (archive.since('tagExtensions')) skipExtension(archive);
  return { type, isTrue, value: archive.take(size) };
}

/** Gives nothing for a part that cannot be decoded, where the rest of the asset is sound without it. */
export function unlessDamaged<Value>(decode: () => Value): Value | undefined {
  try {
    return decode();
  } catch (error) {
    if (error instanceof UnreadableAsset) return undefined;
    throw error;
  }
}

/**
 * The tagged properties of an object or a struct. Each tag states its value's size, so only the values that are asked for
 * are decoded. A property that is absent has its default.
 */
export class Properties {
  /** The engine ignores the case of a name, and a package keeps only one spelling of each. */
  private readonly tags = new Map<string, Tag>();
  readonly keys: string[] = [];

  /** Reads up to the name `None`, and leaves the archive after it. */
  constructor(archive: Archive) {
    for (let key = archive.name(); key !== 'None'; key = archive.name()) {
      this.tags.set(key.toLowerCase(), archive.since('typeTrees') ? readTag(archive) : readOlderTag(archive));
      this.keys.push(key);
    }
  }

  static ofObject(archive: Archive): Properties {
    if (archive.since('tagExtensions') && archive.byte() & HAS_OVERRIDE) archive.skip(1);
    return new Properties(archive);
  }

  typeOf(key: string): string | undefined {
    return this.tags.get(key.toLowerCase())?.type;
  }

  /** Decodes a value, which must take up exactly the size that its tag states. */
  decode<Value>(key: string, read: (archive: Archive) => Value): Value | undefined {
    const archive = this.tags.get(key.toLowerCase())?.value.fork();
    if (!archive) return undefined;
    const value = read(archive);
    return archive.remaining === 0 ? value : damaged();
  }

  flag(key: string): boolean {
    return this.tags.get(key.toLowerCase())?.isTrue ?? false;
  }

  /** The low 32 bits of a set of flags. */
  bits(key: string): number {
    return this.tags.get(key.toLowerCase())?.value.fork().uint32() ?? 0;
  }

  /** A name or an enumerator. `None` counts as absent. */
  name(key: string): string | undefined {
    const name = this.decode(key, (archive) => archive.name());
    return name === 'None' ? undefined : name;
  }

  string(key: string): string | undefined {
    return this.decode(key, (archive) => archive.string());
  }

  text(key: string): string | undefined {
    return unlessDamaged(() => this.decode(key, readTextValue));
  }

  object(key: string): ObjectIndex {
    return this.decode(key, (archive) => archive.int32()) ?? 0;
  }

  objects(key: string): ObjectIndex[] {
    return this.decode(key, (archive) => archive.list(() => archive.int32())) ?? [];
  }

  struct(key: string): Properties | undefined {
    return this.decode(key, (archive) => new Properties(archive));
  }

  structs(key: string): Properties[] {
    const read = (archive: Archive): Properties[] => {
      const count = archive.int32();
      // Before 5.4 one more tag names the struct, and its value is the items.
      const items = archive.since('typeTrees') ? archive : readOlderTag(archive.skip(8)).value;
      return items.list(() => new Properties(items), count);
    };
    return this.decode(key, read) ?? [];
  }

  /** The value of a flag, a number or any kind of text. An enumerator is given as `{ enumerator }`. */
  scalar(key: string): Scalar | undefined {
    switch (this.typeOf(key)) {
      case 'BoolProperty':
        return this.flag(key);
      case 'IntProperty':
        return this.decode(key, (archive) => archive.int32());
      case 'Int64Property':
        return this.decode(key, (archive) => archive.int64());
      case 'FloatProperty':
        return this.decode(key, (archive) => Number(archive.float().toPrecision(7)));
      case 'DoubleProperty':
        return this.decode(key, (archive) => Number(archive.double().toPrecision(15)));
      case 'ByteProperty':
      case 'EnumProperty':
        return this.decode(key, (archive) =>
          archive.remaining === 1 ? archive.byte() : { enumerator: archive.name() },
        );
      case 'NameProperty':
        return this.name(key) ?? '';
      case 'StrProperty':
        return this.string(key);
      case 'TextProperty':
        return this.text(key) || undefined;
      default:
        return undefined;
    }
  }
}

export type Scalar = boolean | number | string | { readonly enumerator: string };
