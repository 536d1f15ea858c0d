import { type Rig, ROSTER_SLOTS, type RosterSlot } from '../../schemas/project-class';
import { memoize } from '../memoize';
import type { RigSwitch } from '../unreal/rig';
import {
  type Assignment,
  type CodeClass,
  type CodeLocation,
  type CodeProperty,
  defaultsOf,
  lineageOf,
  reachedFrom,
  type Scan,
  staticClassIn,
} from './scan';

export type RigPart = 'body' | 'movement' | 'arm' | 'camera';

/** The C++ field behind each camera and rotation option, and the object that it is on. */
export const RIG_FIELDS: readonly (readonly [name: RigSwitch, part: RigPart, field: string])[] = [
  ['controllerYaw', 'body', 'bUseControllerRotationYaw'],
  ['controllerPitch', 'body', 'bUseControllerRotationPitch'],
  ['controllerRoll', 'body', 'bUseControllerRotationRoll'],
  ['orientToMovement', 'movement', 'bOrientRotationToMovement'],
  ['desiredRotation', 'movement', 'bUseControllerDesiredRotation'],
  ['armFollows', 'arm', 'bUsePawnControlRotation'],
  ['inheritPitch', 'arm', 'bInheritPitch'],
  ['inheritYaw', 'arm', 'bInheritYaw'],
  ['inheritRoll', 'arm', 'bInheritRoll'],
  ['cameraFollows', 'camera', 'bUsePawnControlRotation'],
];

const locationOf = ({ file, line, member }: CodeLocation): CodeLocation => ({ file, line, member });

/** The default classes that a GameMode's constructors set. A class that is loaded from an asset is left out. */
export function rosterIn(scan: Scan, mode: CodeClass): Map<RosterSlot, CodeLocation & { readonly name: string }> {
  const defaults = defaultsOf(scan, mode);
  return new Map(
    ROSTER_SLOTS.flatMap((slot) => {
      const assignment = defaults.find(({ target }) => target === slot);
      const name = assignment && staticClassIn(assignment);
      return assignment && name ? [[slot, { ...locationOf(assignment), name }] as const] : [];
    }),
  );
}

/** A place where the code turns something on or off. */
export interface FlagSetting extends CodeLocation {
  readonly isOn: boolean;
}

function settingOf(assignment: Assignment | undefined): FlagSetting | undefined {
  if (!assignment || !/^(?:true|false|1|0)$/.test(assignment.value)) return undefined;
  return { ...locationOf(assignment), isOn: assignment.value === 'true' || assignment.value === '1' };
}

/** Where a class's constructors last set one of its flags. */
export function flagIn(scan: Scan, codeClass: CodeClass, flag: string): FlagSetting | undefined {
  return settingOf(defaultsOf(scan, codeClass).find(({ target }) => target === flag));
}

/** Whether a flag of the class is true after its constructors have run. */
export function isSwitchedOn(scan: Scan, codeClass: CodeClass, flag: string): boolean {
  return flagIn(scan, codeClass, flag)?.isOn ?? false;
}

/** Whether a class's C++ makes it replicate. Undefined if it does not say. */
export function replicatesIn(scan: Scan, actor: CodeClass): boolean | undefined {
  const definitions = lineageOf(scan, actor).flatMap((each) => each.definitions);
  return definitions.some(({ calls }) => calls.has('SetReplicates')) || flagIn(scan, actor, 'bReplicates')?.isOn;
}

const SEAMLESS_FLAG = 'bUseSeamlessTravel';

const seamlessSwitchesIn = memoize((scan: Scan) =>
  scan.classes.flatMap((each): FlagSetting[] => {
    const later = each.definitions.find(({ name, writes }) => name !== each.name && writes.has(SEAMLESS_FLAG));
    const setting = later ? { ...locationOf(later), isOn: true } : flagIn(scan, each, SEAMLESS_FLAG);
    return setting?.isOn ? [setting] : [];
  }),
);

/**
 * Where the code sets `bUseSeamlessTravel`. If this GameMode does not, a lobby's may, in its constructor or just before
 * it travels.
 */
export function seamlessTravelIn(scan: Scan, mode: CodeClass): FlagSetting | undefined {
  return flagIn(scan, mode, SEAMLESS_FLAG) ?? seamlessSwitchesIn(scan)[0];
}

/** The code that gives a property its first value: a constructor's assignment, or else its initialiser. */
export function initialValueIn(
  scan: Scan,
  codeClass: CodeClass,
  property: CodeProperty,
): (CodeLocation & { readonly value: string }) | undefined {
  const source = defaultsOf(scan, codeClass).find(({ target }) => target === property.name) ?? property;
  return source.value ? { ...locationOf(source), value: source.value } : undefined;
}

/** The camera and rotation options that a Pawn's constructors set. */
export function rigSettingsIn(scan: Scan, body: CodeClass): Map<RigSwitch, FlagSetting> {
  const arms = lineageOf(scan, body).flatMap((each) =>
    each.properties.filter(({ type }) => type.includes('SpringArm')),
  );
  const isOnArm = ({ target }: Assignment): boolean => arms.some(({ name }) => target.startsWith(`${name}->`));
  // A body that has an arm may also have a first-person camera, which is no part of that rig.
  const besideArm = lineageOf(scan, body)
    .flatMap(({ definitions }) => definitions.flatMap(({ setupCalls }) => setupCalls))
    .filter(({ method, argument }) => method === 'SetupAttachment' && !arms.some(({ name }) => name === argument))
    .map(({ receiver }) => `${receiver}->bUsePawnControlRotation`);
  const isInRig = (each: Assignment): boolean => arms.length === 0 || isOnArm(each) || !besideArm.includes(each.target);
  const defaults = defaultsOf(scan, body).filter(isInRig);
  const settings = new Map<RigSwitch, FlagSetting>();
  for (const [name, part, field] of RIG_FIELDS) {
    const setting = settingOf(defaults.find((each) => each.field === field && isOnArm(each) === (part === 'arm')));
    if (setting) settings.set(name, setting);
  }
  const place = arms[0] ?? settings.get('cameraFollows');
  if (place) settings.set('arm', { file: place.file, line: place.line, isOn: arms.length > 0 });
  return settings;
}

/** A Pawn's rig. Undefined if its constructors leave the camera to a Blueprint. */
export function rigIn(scan: Scan, body: CodeClass): Rig | undefined {
  const rig: Rig = {};
  for (const [name, { isOn }] of rigSettingsIn(scan, body)) rig[name] = isOn;
  return rig.armFollows || rig.cameraFollows || rig.inheritYaw === false ? rig : undefined;
}

/** The classes that a class creates as default subobjects, or puts in the place of its parent's. */
export function subobjectClassesOf({ definitions }: CodeClass): string[] {
  return definitions.flatMap(({ setupCalls }) =>
    setupCalls.flatMap(({ method, argument }) => (method.includes('DefaultSubobject') ? argument : [])),
  );
}

/** An accessor stands for its property, since one that a macro such as `ATTRIBUTE_ACCESSORS` declares has no body here. */
function withProperties(names: readonly string[], accessor: RegExp): Set<string> {
  const properties = names.flatMap((name) => accessor.exec(name)?.[1] ?? []);
  return new Set([...names, ...properties.flatMap((name) => [name, `b${name}`])]);
}

/** Every identifier that a class's `CopyProperties` reads, directly or through the class's other functions. */
export function namesCopiedBy(scan: Scan, codeClass: CodeClass, more: Iterable<string> = []): Set<string> {
  const reached = reachedFrom(lineageOf(scan, codeClass), ['CopyProperties', ...more], 'reads');
  return withProperties(
    [...reached.keys()].flatMap(({ reads }) => [...reads]),
    /^Get(\w+?)(?:Attribute)?$/,
  );
}

/** Every identifier that a class's `Reset` reads or writes. */
export function namesResetBy(scan: Scan, codeClass: CodeClass, more: Iterable<string> = []): Set<string> {
  const reached = reachedFrom(lineageOf(scan, codeClass), ['Reset', ...more]);
  return withProperties(
    [...reached.keys()].flatMap(({ reads, writes }) => [...reads, ...writes]),
    /^(?:Set|Init|Get(?=\w+Attribute$))(\w+?)(?:Attribute)?$/,
  );
}
