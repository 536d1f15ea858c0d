import { hasMovement, type RiggedBody, switchesOf } from '../unreal/rig';

/** What controls the direction that the Pawn faces. */
export type Facing = 'snaps' | 'smooth' | 'movement' | 'jitters' | 'nothing';
/** What turns the view in response to look input on one axis. `fixed` is a spring arm that does not inherit it. */
export type ViewDriver = 'camera' | 'arm' | 'body' | 'fixed' | 'nothing';

export interface RigEffects {
  readonly facing: Facing;
  readonly yaw: ViewDriver;
  readonly pitch: ViewDriver;
}

/** Works out what look input and move input rotate on a Pawn. */
export function rigEffectsOf(body: RiggedBody): RigEffects {
  const switches = switchesOf(body);
  const facing = facingOf(body);
  const driverOf = (inherits: boolean, bodyFollows: boolean): ViewDriver => {
    if (switches.cameraFollows) return 'camera';
    if (switches.arm && !inherits) return 'fixed';
    if (switches.arm && switches.armFollows) return 'arm';
    return bodyFollows ? 'body' : 'nothing';
  };
  return {
    facing,
    yaw: driverOf(switches.inheritYaw, facing !== 'movement' && facing !== 'nothing'),
    pitch: driverOf(switches.inheritPitch, switches.controllerPitch),
  };
}

function facingOf(body: RiggedBody): Facing {
  const switches = switchesOf(body);
  if (hasMovement(body) && switches.orientToMovement) return switches.controllerYaw ? 'jitters' : 'movement';
  if (switches.controllerYaw) return 'snaps';
  return hasMovement(body) && switches.desiredRotation ? 'smooth' : 'nothing';
}

/** In degrees: yaw to the right of straight ahead, pitch above the horizon. */
export interface Aim {
  readonly yaw: number;
  readonly pitch: number;
}

export interface Pose {
  readonly body: Aim;
  /** The camera is at the far end of the spring arm, behind the Pawn. Without an arm it is inside the Pawn. */
  readonly arm?: Aim;
  readonly camera: Aim;
}

/** The spring arm's rotation on an axis that it does not inherit. This is the usual top-down angle. */
const FIXED_ARM: Aim = { yaw: 0, pitch: -60 };

/** The final rotations, given the control rotation `look` and movement toward `heading`. */
export function poseOf(body: RiggedBody, look: Aim, heading: number): Pose {
  const switches = switchesOf(body);
  const yaw = { snaps: look.yaw, smooth: look.yaw, jitters: look.yaw, movement: heading, nothing: 0 }[facingOf(body)];
  const bodyAim = { yaw, pitch: switches.controllerPitch ? look.pitch : 0 };
  const wanted = switches.armFollows ? look : bodyAim;
  const arm = switches.arm
    ? {
        yaw: switches.inheritYaw ? wanted.yaw : FIXED_ARM.yaw,
        pitch: switches.inheritPitch ? wanted.pitch : FIXED_ARM.pitch,
      }
    : undefined;
  return { body: bodyAim, arm, camera: switches.cameraFollows ? look : (arm ?? bodyAim) };
}
