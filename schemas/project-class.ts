import { z } from 'zod';
import { assistantMarkSchema } from './assistant-mark';
import { baseSchema } from './base';
import { matchFlowSchema } from './game';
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

/** A GameMode's default classes, by id. `rosterClass` says what an absent slot takes. */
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
  /** A class of the same base, whose cards, components and relations this one inherits. */
  parent: classId,
  /** It replaces the stock description of the base. */
  purpose: z.string().optional(),
  folder: z.string().optional(),
  owner: z.string().optional(),
  /** A Blueprint class has no C++. It is checked against the asset of its name, if there is one. */
  blueprint: z.boolean().optional(),
  /** On a component, a widget, an attribute set or an ability: the class that has it, or the classes. */
  attachedTo: z.union([z.string(), z.array(z.string())]).optional(),
  /** On a body: its controller. */
  possessedBy: classId,
  /** On an Actor: the class whose network connection it shares. */
  ownedBy: classId,
  /** The ids of the maps that it is on, besides those whose GameMode names it. */
  maps: z.array(z.string()).optional(),
  /** Only a GameMode has default classes. */
  roster: rosterSchema.optional(),
  matchFlow: matchFlowSchema.optional(),
  /** On a DataTable: its rows. Its cards are the columns, and a row's values are keyed by their members' names. */
  rows: z.array(openObject({ name: z.string(), values: z.record(z.string(), z.string()) })).optional(),
  /** Only a Pawn or a Character has a camera rig. */
  rig: rigSchema.optional(),
  assistant: assistantMarkSchema.optional(),
});

export type ProjectClass = z.infer<typeof projectClassSchema>;
export type Roster = z.infer<typeof rosterSchema>;
