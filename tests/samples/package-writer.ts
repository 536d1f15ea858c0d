/**
 * Writes small uncooked packages. It shares no code or constant with the reader, so a version gate that is wrong in one
 * of them fails the tests.
 */

/** A release on each side of every version gate. The last six numbers are custom versions. */
export const RELEASES = {
  '4.12': { version: 504, blueprints: 2, editor: 2, framework: 6, release: 0, main: -1, release5: -1 },
  '4.13': { version: 505, blueprints: 4, editor: 6, framework: 12, release: 1, main: -1, release5: -1 },
  '4.15': { version: 510, blueprints: 6, editor: 14, framework: 22, release: 7, main: -1, release5: -1 },
  '4.18': { version: 514, blueprints: 10, editor: 20, framework: 30, release: 10, main: -1, release5: -1 },
  '4.20': { version: 516, blueprints: 10, editor: 24, framework: 34, release: 17, main: -1, release5: -1 },
  '4.25': { version: 518, blueprints: 10, editor: 38, framework: 37, release: 30, main: -1, release5: -1 },
  '4.27': { version: 522, blueprints: 10, editor: 40, framework: 37, release: 43, main: -1, release5: -1 },
  '5.0': { version: 1004, blueprints: 10, editor: 40, framework: 37, release: 43, main: 59, release5: 36 },
  '5.1': { version: 1008, blueprints: 10, editor: 40, framework: 37, release: 43, main: 81, release5: 41 },
  '5.4 preview': { version: 1011, blueprints: 10, editor: 40, framework: 37, release: 44, main: 111, release5: 50 },
  '5.4': { version: 1012, blueprints: 10, editor: 40, framework: 37, release: 44, main: 118, release5: 54 },
  '5.6': { version: 1017, blueprints: 10, editor: 40, framework: 37, release: 44, main: 121, release5: 56 },
  '5.7': { version: 1018, blueprints: 10, editor: 40, framework: 37, release: 44, main: 121, release5: 61 },
  '5.8': { version: 1019, blueprints: 10, editor: 40, framework: 37, release: 44, main: 123, release5: 63 },
};
export type Release = keyof typeof RELEASES;

export type Bytes = Buffer | readonly Bytes[];

const flat = (bytes: Bytes): Buffer => (Buffer.isBuffer(bytes) ? bytes : Buffer.concat(bytes.map(flat)));
export const zeros = (count: number): Buffer => Buffer.alloc(count);
export const byte = (value: number): Buffer => Buffer.of(value);
export const int = (...values: number[]): Buffer => Buffer.from(Int32Array.from(values).buffer);
export const only = (condition: unknown, ...bytes: Bytes[]): Bytes => (condition ? bytes : []);
export const counted = (items: readonly Bytes[]): Bytes => [int(items.length), items];

export function string(text: string): Bytes {
  if (!text) return int(0);
  const isWide = /\P{ASCII}/u.test(text);
  return [int(isWide ? -text.length - 1 : text.length + 1), Buffer.from(`${text}\0`, isWide ? 'utf16le' : 'latin1')];
}

interface Export {
  classIndex: number;
  name: string;
  outer: number;
  flags: number;
  data: Buffer;
}

export class PackageWriter {
  readonly release: (typeof RELEASES)[Release];
  private readonly names = new Map<string, number>();
  private readonly imports = new Map<string, { index: number; entry: Bytes }>();
  private readonly exports: Export[] = [];
  private readonly softPaths: Bytes[] = [];

  constructor(release: Release) {
    this.release = RELEASES[release];
  }

  since(version: number): boolean {
    return this.release.version >= version;
  }

  name(text: string): Buffer {
    const [, stem = text, number = -1] = /^(.+)_(0|[1-9]\d*)$/.exec(text) ?? [];
    if (!this.names.has(stem)) this.names.set(stem, this.names.size);
    return int(this.names.get(stem) ?? 0, Number(number) + 1);
  }

  text(source = ''): Bytes {
    if (source) return [int(0), byte(0), string(''), string('key'), string(source)];
    return [int(0), byte(255), only(this.release.editor >= 32, int(0))];
  }

  softPath(path: string): Bytes {
    const asset = path.split('/').at(-1) ?? '';
    if (this.since(1008)) return int(this.softPaths.push([this.name(path), this.name(asset), string('')]) - 1);
    return this.since(514) ? [this.name(`${path}.${asset}`), string('')] : string(`${path}.${asset}`);
  }

  private addImport(className: string, outer: number, name: string): number {
    const key = `${outer} ${name}`;
    const head = [this.name('/Script/CoreUObject'), this.name(className), int(outer), this.name(name)];
    const entry = [head, only(this.since(520), this.name('None')), only(this.since(1003), int(0))];
    const known = this.imports.get(key) ?? { index: -this.imports.size - 1, entry };
    this.imports.set(key, known);
    return known.index;
  }

  /** `Actor` is a class of the engine, `/Script/Raid.Hero` one of a game's C++, and `/Game/BP_Hero` a Blueprint's. */
  import(path: string): number {
    const full = path.startsWith('/') ? path : `/Script/Engine.${path}`;
    const [holder = '', native] = full.split('.');
    const outer = this.addImport('Package', 0, holder);
    return native
      ? this.addImport('Class', outer, native)
      : this.addImport('BlueprintGeneratedClass', outer, `${holder.split('/').at(-1)}_C`);
  }

  /** Adds an empty export, whose data `fill` sets. */
  export(type: string | number, name: string, outer = 0, flags = 0): number {
    const classIndex = typeof type === 'string' ? this.import(type) : type;
    const index = this.exports.push({ classIndex, name, outer, flags, data: zeros(0) });
    return this.fill(index, []);
  }

  fill(index: number, properties: Bytes, native: Bytes = []): number {
    const data = flat([only(this.since(1011), byte(0)), this.struct(properties), int(0), native]);
    Object.assign(this.exports[index - 1] ?? {}, { data });
    return index;
  }

  struct(properties: Bytes): Bytes {
    return [properties, this.name('None')];
  }

  /** `inner` names the struct, the enum or the array's items. */
  tag(key: string, kind: string, value: Bytes | boolean, inner?: string): Bytes {
    const data = typeof value === 'boolean' ? zeros(0) : flat(value);
    const head = [this.name(key), this.name(`${kind}Property`)];
    if (this.since(1012)) {
      const children = counted(inner ? [[this.name(inner), int(0)]] : []);
      return [head, children, int(data.length), byte(value === true ? 16 : 0), data];
    }
    const type = [only(kind === 'Bool', byte(Number(value))), inner ? this.name(inner) : []];
    const tail = [only(kind === 'Struct', zeros(16)), byte(0), only(this.since(1011), byte(0))];
    return [head, int(data.length, 0), type, tail, data];
  }

  nameTag(key: string, value: string | undefined): Bytes {
    return value === undefined ? [] : this.tag(key, 'Name', this.name(value));
  }

  objectTag(key: string, index: number): Bytes {
    return this.tag(key, 'Object', int(index));
  }

  objectsTag(key: string, indexes: readonly number[]): Bytes {
    return this.tag(key, 'Array', int(indexes.length, ...indexes), 'ObjectProperty');
  }

  structTag(key: string, properties: Bytes): Bytes {
    return this.tag(key, 'Struct', this.struct(properties), 'AnyStruct');
  }

  structsTag(key: string, items: readonly Bytes[]): Bytes {
    const structs = items.map((each) => this.struct(each));
    const body = this.since(1012) ? structs : this.tag(key, 'Struct', structs, 'AnyStruct');
    return this.tag(key, 'Array', [int(items.length), body], 'StructProperty');
  }

  private exportEntry({ classIndex, name, outer, flags, data }: Export, offset: number): Bytes {
    const wide = only(this.since(511), int(0));
    return [
      [int(classIndex, 0), only(this.since(508), int(0)), int(outer), this.name(name), int(flags)],
      [int(data.length), wide, int(offset), wide, zeros(24), only(!this.since(1005), zeros(16))],
      [only(this.since(1003), int(0)), only(this.since(1006), int(0))],
      [only(this.since(507), zeros(20)), only(this.since(1010), zeros(16))],
    ];
  }

  private summary(flags: number, [names, softPaths, imports, exports, size]: readonly number[]): Bytes {
    const { version, blueprints, editor, framework, release, main, release5 } = this.release;
    const custom = [
      [0xb0d832e4, blueprints],
      [0xe4b068ed, editor],
      [0xcffc743f, framework],
      [0x9c54d522, release],
      [0x697dd581, main],
      [0xd89b5e42, release5],
    ].flatMap(([guid = 0, number = -1]) => (number < 0 ? [] : [int(guid, 0, 0, 0, number)]));
    const versions = this.since(1000) ? int(this.since(1016) ? -9 : -8, 864, 522, version) : int(-7, 864, version);
    return [
      [int(0x9e2a83c1), versions, int(0), only(this.since(1016), zeros(20), int(size ?? 0))],
      [counted(custom), only(!this.since(1016), int(size ?? 0)), string('None'), int(flags)],
      [int(this.names.size, names ?? 0), only(this.since(1008), int(this.softPaths.length, softPaths ?? 0))],
      [only(this.since(516), string('ID')), int(0, 0)],
      [int(this.exports.length, exports ?? 0), int(this.imports.size, imports ?? 0), zeros(64)],
    ];
  }

  toBytes(flags = 0): Uint8Array {
    const exportsAt = (start: number): Buffer => {
      let end = start;
      const entries = this.exports.map((each) => {
        end += each.data.length;
        return this.exportEntry(each, end - each.data.length);
      });
      return flat(entries);
    };
    const exportTable = exportsAt(0);
    const names = flat([...this.names.keys()].map((each) => [string(each), int(0)]));
    const tables = [names, flat(this.softPaths), flat([...this.imports.values()].map(({ entry }) => entry))];
    const offsets = [flat(this.summary(flags, [])).length];
    for (const { length } of [...tables, exportTable]) offsets.push((offsets.at(-1) ?? 0) + length);
    const objects = this.exports.map(({ data }) => data);
    return new Uint8Array(flat([this.summary(flags, offsets), tables, exportsAt(offsets.at(-1) ?? 0), objects]));
  }
}
