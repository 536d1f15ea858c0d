import { dequal } from 'dequal';
import type { ProjectClass } from '../../schemas/project-class';
import type { Rig } from '../../schemas/rig';

export type Switches = Readonly<Required<Rig>>;
export type RigSwitch = keyof Rig;
export type Body = Pick<ProjectClass, 'base' | 'rig'>;

/** Only a Character has the movement component that turns a body. */
export const hasMovement = ({ base }: Body): boolean => base === 'Character';

/** Returns every switch of a body. Those that the project sets override the engine's defaults. */
export function switchesOf(body: Body): Switches {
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
export function presetRig(preset: RigPreset, body: Body): Switches {
  const movement = hasMovement(body) ? {} : { orientToMovement: false, desiredRotation: false };
  return switchesOf({ base: body.base, rig: { controllerYaw: false, ...PRESET_SWITCHES[preset], ...movement } });
}

export function presetOf(body: Body): RigPreset | undefined {
  return body.rig && RIG_PRESETS.find((preset) => dequal(presetRig(preset, body), switchesOf(body)));
}
