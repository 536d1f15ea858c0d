import type { Rig } from '../../schemas/rig';
import { type Body, hasMovement, type Switches, switchesOf } from './rig';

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

type Check = (on: Switches, canWalk: boolean) => false | Rig[];

const CHECKS: Readonly<Record<RigConflictId, Check>> = {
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
export function rigConflicts(body: Body): RigConflict[] {
  if (!body.rig) return [];
  const switches = switchesOf(body);
  return RIG_CONFLICTS.flatMap((id) => {
    const remedies = CHECKS[id](switches, hasMovement(body));
    return remedies ? [{ id, remedies }] : [];
  });
}
