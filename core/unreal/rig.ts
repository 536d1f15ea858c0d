import { dequal } from 'dequal';
import type { ProjectClass, Rig } from '../../schemas/project-class';

type Switches = Readonly<Required<Rig>>;
export type RigSwitch = keyof Rig;
export type RiggedBody = Pick<ProjectClass, 'base' | 'rig'>;

/** Only a Character has the movement component that turns a body. */
export const hasMovement = ({ base }: RiggedBody): boolean => base === 'Character';

/** Returns every switch of a body. Those that the project sets override the engine's defaults. */
export function switchesOf(body: RiggedBody): Switches {
  return {
    controllerYaw: body.base === 'Character',
    controllerPitch: false,
    controllerRoll: false,
    orientToMovement: false,
    desiredRotation: false,
    arm: true,
    armFollows: false,
    inheritPitch: true,
    inheritYaw: true,
    inheritRoll: true,
    cameraFollows: false,
    ...body.rig,
  };
}

export const RIG_PRESETS = ['first-person', 'third-person', 'strafing', 'smooth-strafing', 'top-down'] as const;
export type RigPreset = (typeof RIG_PRESETS)[number];

const PRESET_SWITCHES: Readonly<Record<RigPreset, Rig>> = {
  'first-person': { controllerYaw: true, arm: false, cameraFollows: true },
  'third-person': { orientToMovement: true, armFollows: true },
  strafing: { controllerYaw: true, armFollows: true },
  'smooth-strafing': { desiredRotation: true, armFollows: true },
  'top-down': { orientToMovement: true, inheritPitch: false, inheritYaw: false, inheritRoll: false },
};

/** A preset's switches on this body. A plain Pawn goes without those of the movement component. */
export function presetRig(preset: RigPreset, body: RiggedBody): Switches {
  const movement = hasMovement(body) ? {} : { orientToMovement: false, desiredRotation: false };
  return switchesOf({ base: body.base, rig: { controllerYaw: false, ...PRESET_SWITCHES[preset], ...movement } });
}

export function presetOf(body: RiggedBody): RigPreset | undefined {
  return body.rig && RIG_PRESETS.find((preset) => dequal(presetRig(preset, body), switchesOf(body)));
}

export const RIG_CONFLICTS = [
  'yaw-fights-movement',
  'desired-rotation-ignored',
  'pitch-tilts-walker',
  'camera-bypasses-arm',
  'camera-swivels',
  'cannot-look',
  'no-movement-component',
] as const;
export type RigConflictId = (typeof RIG_CONFLICTS)[number];

export interface RigConflict {
  readonly id: RigConflictId;
  /** Switches to set, each group of which ends the conflict; the usual one first. */
  readonly remedies: readonly Rig[];
}

type RigCheck = (on: Switches, canWalk: boolean) => false | Rig[];

const CHECKS: Readonly<Record<RigConflictId, RigCheck>> = {
  'yaw-fights-movement': (on, canWalk) =>
    canWalk && on.controllerYaw && on.orientToMovement && [{ controllerYaw: false }, { orientToMovement: false }],
  'desired-rotation-ignored': (on, canWalk) =>
    canWalk &&
    on.desiredRotation &&
    (on.controllerYaw || on.orientToMovement) && [
      { desiredRotation: false },
      { controllerYaw: false, orientToMovement: false },
    ],
  'pitch-tilts-walker': (on, canWalk) => canWalk && on.controllerPitch && [{ controllerPitch: false }],
  'camera-bypasses-arm': (on) => on.arm && on.armFollows && on.cameraFollows && [{ cameraFollows: false }],
  'camera-swivels': (on) =>
    on.arm && !on.armFollows && on.cameraFollows && [{ armFollows: true, cameraFollows: false }, { arm: false }],
  // An arm that inherits no pitch is fixed on purpose, and a body that pitches turns the view with it.
  'cannot-look': (on) =>
    !on.cameraFollows &&
    !on.controllerPitch &&
    (on.arm
      ? !on.armFollows && on.inheritPitch && [{ armFollows: true }, { inheritPitch: false }]
      : [{ cameraFollows: true }]),
  'no-movement-component': (on, canWalk) =>
    !canWalk && (on.orientToMovement || on.desiredRotation) && [{ orientToMovement: false, desiredRotation: false }],
};

/** The switches of a body that work against each other. A body whose rig nobody has described has none. */
export function rigConflicts(body: RiggedBody): RigConflict[] {
  if (!body.rig) return [];
  const switches = switchesOf(body);
  return RIG_CONFLICTS.flatMap((id) => {
    const remedies = CHECKS[id](switches, hasMovement(body));
    return remedies ? [{ id, remedies }] : [];
  });
}
