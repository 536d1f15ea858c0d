import { z } from 'zod';
import { baseSchema } from './base';
import { openObject } from './json';

/** The camera rig of a Pawn or a Character. An absent setting has the engine's default. */
export const rigSchema = openObject({
  controllerYaw: z.boolean().optional(),
  controllerPitch: z.boolean().optional(),
  controllerRoll: z.boolean().optional(),
  orientToMovement: z.boolean().optional(),
  desiredRotation: z.boolean().optional(),
  arm: z.boolean().optional(),
  armFollows: z.boolean().optional(),
  inheritPitch: z.boolean().optional(),
  inheritYaw: z.boolean().optional(),
  inheritRoll: z.boolean().optional(),
  cameraFollows: z.boolean().optional(),
});

export type Rig = z.infer<typeof rigSchema>;

export const ROSTER_SLOTS = [
  'DefaultPawnClass',
  'PlayerControllerClass',
  'PlayerStateClass',
  'GameStateClass',
  'HUDClass',
  'SpectatorClass',
] as const;
export type RosterSlot = (typeof ROSTER_SLOTS)[number];

const classId = z.string().optional();

/** A GameMode's default classes, by id. An absent slot uses the project's first class that fits it. */
const rosterSchema = openObject({
  DefaultPawnClass: classId,
  PlayerControllerClass: classId,
  PlayerStateClass: classId,
  GameStateClass: classId,
  HUDClass: classId,
  SpectatorClass: classId,
} satisfies Record<RosterSlot, unknown>);

export const projectClassSchema = openObject({
  id: z.string().min(1),
  base: baseSchema,
  name: z.string(),
  owner: z.string().optional(),
  /** A Blueprint class has no C++, so the code is not checked against it. */
  blueprint: z.boolean().optional(),
  /** For a component, the id of its owning actor's class. */
  attachedTo: classId,
  /** Only a GameMode has default classes. */
  roster: rosterSchema.optional(),
  /** Only a Pawn or a Character has a camera rig. */
  rig: rigSchema.optional(),
});

export type ProjectClass = z.infer<typeof projectClassSchema>;
export type Roster = z.infer<typeof rosterSchema>;
