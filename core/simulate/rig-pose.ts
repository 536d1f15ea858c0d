import { type Body, hasMovement, switchesOf } from '../engine/rig';

/** What decides where the body faces. */
export type Facing = 'snaps' | 'smooth' | 'movement' | 'jitters' | 'nothing';
/** What carries the look input to the view, on one axis. `fixed` is an arm that inherits nothing on it. */
export type Carrier = 'camera' | 'arm' | 'body' | 'fixed' | 'nothing';

export interface RigEffects {
  readonly facing: Facing;
  readonly yaw: Carrier;
  readonly pitch: Carrier;
}

/** What the look input and the move input turn on a body. */
export function effectsOf(body: Body): RigEffects {
  const on = switchesOf(body);
  const facing = facingOf(body);
  const carrier = (inherits: boolean, bodyFollows: boolean): Carrier => {
    if (on.cameraFollows) return 'camera';
    if (on.arm && !inherits) return 'fixed';
    if (on.arm && on.armFollows) return 'arm';
    return bodyFollows ? 'body' : 'nothing';
  };
  return {
    facing,
    yaw: carrier(on.inheritYaw, facing !== 'movement' && facing !== 'nothing'),
    pitch: carrier(on.inheritPitch, on.controllerPitch),
  };
}

function facingOf(body: Body): Facing {
  const on = switchesOf(body);
  if (hasMovement(body) && on.orientToMovement) return on.controllerYaw ? 'jitters' : 'movement';
  if (on.controllerYaw) return 'snaps';
  return hasMovement(body) && on.desiredRotation ? 'smooth' : 'nothing';
}

/** In degrees: yaw to the right of straight ahead, pitch above the horizon. */
export interface Aim {
  readonly yaw: number;
  readonly pitch: number;
}

export interface Pose {
  readonly body: Aim;
  /** The camera stands at the far end of the arm, behind the body. Without an arm it is in the body. */
  readonly arm?: Aim;
  readonly camera: Aim;
}

/** Where an arm stays on an axis that it does not inherit: the usual top-down angle. */
const FIXED_ARM: Aim = { yaw: 0, pitch: -60 };

/** Where everything points once it has settled, under a control rotation and while moving toward `heading`. */
export function poseOf(body: Body, look: Aim, heading: number): Pose {
  const on = switchesOf(body);
  const yaw = { snaps: look.yaw, smooth: look.yaw, jitters: look.yaw, movement: heading, nothing: 0 }[facingOf(body)];
  const own = { yaw, pitch: on.controllerPitch ? look.pitch : 0 };
  const wanted = on.armFollows ? look : own;
  const arm = on.arm
    ? { yaw: on.inheritYaw ? wanted.yaw : FIXED_ARM.yaw, pitch: on.inheritPitch ? wanted.pitch : FIXED_ARM.pitch }
    : undefined;
  return { body: own, arm, camera: on.cameraFollows ? look : (arm ?? own) };
}
