import { type Archive, GUID_BYTES } from './archive';
import type { ObjectIndex } from './package-header';
import { readTextValue } from './read-text-value';

/** The custom versions at which a pin's layout changed. */
const BLUEPRINTS_SETS_AND_MAPS = 6;
const FRAMEWORK_CONTAINER_BYTE = 26;
const FRAMEWORK_PIN_NAMES = 31;
const RELEASE_WRAPPER_FLAG = 32;
const UE5_RELEASE_PRECISION_FLAG = 36;
const UE5_MAIN_SOURCE_INDEX = 50;

const CONTAINERS = [undefined, 'array', 'set', 'map'] as const;

export interface ElementType<Reference = ObjectIndex> {
  /** Such as `exec`, `int`, `real`, `struct` or `object`. */
  readonly category: string;
  /** The struct, enum or class. */
  readonly object?: Reference;
}

/** The type of a pin or of a variable. For a map, its own element is the key. */
export interface PinType<Reference = ObjectIndex> extends ElementType<Reference> {
  readonly container?: (typeof CONTAINERS)[number];
  readonly mapped?: ElementType<Reference>;
  readonly isReference?: boolean;
}

export interface Pin {
  readonly name: string;
  readonly isOutput: boolean;
  readonly type: PinType;
  readonly defaultObject: ObjectIndex;
  readonly linkedNodes: readonly ObjectIndex[];
  /** It is one field of a struct pin that was split. */
  readonly isSubPin: boolean;
}

const readPinName = (archive: Archive): string =>
  archive.customVersion('framework') >= FRAMEWORK_PIN_NAMES ? archive.name() : archive.string();

function readElement(archive: Archive): ElementType {
  const category = readPinName(archive).toLowerCase();
  readPinName(archive);
  return { category, object: archive.int32() };
}

function readContainer(archive: Archive, wrapperBytes: number): Pick<PinType, 'container' | 'mapped'> {
  const readMapped = (): ElementType => {
    const element = readElement(archive);
    archive.skip(8 + wrapperBytes);
    return element;
  };
  if (archive.customVersion('framework') >= FRAMEWORK_CONTAINER_BYTE) {
    const container = CONTAINERS[archive.byte()];
    return { container, mapped: container === 'map' ? readMapped() : undefined };
  }
  const hasSetsAndMaps = archive.customVersion('blueprints') >= BLUEPRINTS_SETS_AND_MAPS;
  const mapped = hasSetsAndMaps && archive.boolean() ? readMapped() : undefined;
  const [isSet, isArray] = [hasSetsAndMaps && archive.boolean(), archive.boolean()];
  return { container: mapped ? 'map' : isSet ? 'set' : isArray ? 'array' : undefined, mapped };
}

export function readPinType(archive: Archive): PinType {
  const wrapperBytes = archive.customVersion('release') >= RELEASE_WRAPPER_FLAG ? 4 : 0;
  const { category, object } = readElement(archive);
  const { container, mapped } = readContainer(archive, wrapperBytes);
  const isReference = archive.boolean();
  // The weak flag, a delegate's signature as object, name and GUID, and the const flag.
  archive.skip(4 + 12 + GUID_BYTES + 4 + wrapperBytes);
  if (archive.customVersion('ue5Release') >= UE5_RELEASE_PRECISION_FLAG) archive.skip(4);
  return { category, object, container, mapped, isReference };
}

/** A reference to a pin is its node and its GUID, after a flag that says whether it is null. */
function readNodeOfPin(archive: Archive): ObjectIndex {
  if (archive.boolean()) return 0;
  const node = archive.int32();
  archive.skip(GUID_BYTES);
  return node;
}

function readPin(archive: Archive): Pin | undefined {
  if (!readNodeOfPin(archive)) return undefined;
  const name = readPinName(archive.skip(4 + GUID_BYTES));
  readTextValue(archive);
  if (archive.customVersion('ue5Main') >= UE5_MAIN_SOURCE_INDEX) archive.skip(4);
  archive.string();
  const [isOutput, type] = [archive.byte() === 1, readPinType(archive)];
  archive.string();
  archive.string();
  const defaultObject = archive.int32();
  readTextValue(archive);
  const linkedNodes = archive.list(() => readNodeOfPin(archive));
  archive.list(() => readNodeOfPin(archive));
  const isSubPin = readNodeOfPin(archive) !== 0;
  readNodeOfPin(archive);
  archive.skip(GUID_BYTES + 4);
  return { name, isOutput, type, defaultObject, linkedNodes, isSubPin };
}

/** Reads the pins that follow a node's properties. */
export function readPins(archive: Archive): Pin[] {
  return archive.list(() => readPin(archive)).filter((pin) => pin !== undefined);
}
