import { z } from 'zod';
import { baseSchema } from './base';
import { openObject } from './open-object';
import { rigSchema } from './rig';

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

/** Class ids. An absent slot takes the project's first class that fits it. */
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
  /** It has no C++, so the code is not checked against it. */
  blueprint: z.boolean().optional(),
  /** On a component: the id of the class that carries it. */
  attachedTo: classId,
  /** On a GameMode. */
  roster: rosterSchema.optional(),
  /** On a body. */
  rig: rigSchema.optional(),
});

export type ProjectClass = z.infer<typeof projectClassSchema>;
export type Roster = z.infer<typeof rosterSchema>;
