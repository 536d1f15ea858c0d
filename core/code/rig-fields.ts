import type { RigSwitch } from '../engine/rig';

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
