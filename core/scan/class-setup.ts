import { type Rig, ROSTER_SLOTS, type RosterSlot } from '../../schemas/project-class';
import type { RigSwitch } from '../unreal/rig';
import {
  type CodeClass,
  type CodeLocation,
  defaultsOf,
  lineageOf,
  ownDefaultsOf,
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

/** The default classes that a GameMode's constructors set. A class that is loaded from an asset is left out. */
export function rosterIn(scan: Scan, mode: CodeClass): Map<RosterSlot, CodeLocation & { readonly name: string }> {
  const defaults = defaultsOf(scan, mode);
  return new Map(
    ROSTER_SLOTS.flatMap((slot) => {
      const assignment = defaults.find(({ target }) => target === slot);
      const name = assignment && staticClassIn(assignment);
      return assignment && name ? [[slot, { name, file: assignment.file, line: assignment.line }] as const] : [];
    }),
  );
}

/** Whether a flag of the class is true after its constructors have run. */
export function isSwitchedOn(scan: Scan, codeClass: CodeClass, flag: string): boolean {
  return /^(?:true|1)$/.test(defaultsOf(scan, codeClass).find(({ target }) => target === flag)?.value ?? '');
}

/**
 * The camera and rotation options that a Pawn's constructors set. Undefined if they leave the camera to a Blueprint.
 */
export function rigIn(scan: Scan, body: CodeClass): Rig | undefined {
  const properties = lineageOf(scan, body).flatMap((each) => each.properties);
  const arms = properties.filter(({ type }) => type.includes('SpringArm')).map(({ name }) => `${name}->`);
  const defaults = defaultsOf(scan, body).filter(({ value }) => value === 'true' || value === 'false');
  const rig: Rig = {};
  for (const [name, part, field] of RIG_FIELDS) {
    const isOnPart = (target: string): boolean => arms.some((arm) => target.startsWith(arm)) === (part === 'arm');
    const assignment = defaults.find((each) => each.field === field && isOnPart(each.target));
    if (assignment) rig[name] = assignment.value === 'true';
  }
  if (rig.cameraFollows !== undefined && arms.length === 0) rig.arm = false;
  return rig.armFollows || rig.cameraFollows || rig.inheritYaw === false ? rig : undefined;
}

/** The classes that a class's own constructor creates with `CreateDefaultSubobject`. */
export function subobjectClassesOf(codeClass: CodeClass): string[] {
  return ownDefaultsOf(codeClass).flatMap(({ value }) => /CreateDefaultSubobject<(\w+)>/.exec(value)?.[1] ?? []);
}

/** Every identifier that a class's `CopyProperties` reads, directly or through the class's other functions. */
export function namesCopiedBy(scan: Scan, codeClass: CodeClass, more: Iterable<string> = []): Set<string> {
  const reached = reachedFrom(lineageOf(scan, codeClass), ['CopyProperties', ...more], 'reads');
  return new Set([...reached.keys()].flatMap(({ reads }) => [...reads]));
}

/** Every identifier that a class's `Reset` reads or writes. */
export function namesResetBy(scan: Scan, codeClass: CodeClass, more: Iterable<string> = []): Set<string> {
  const reached = reachedFrom(lineageOf(scan, codeClass), ['Reset', ...more]);
  return new Set([...reached.keys()].flatMap(({ reads, writes }) => [...reads, ...writes]));
}
