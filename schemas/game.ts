import { z } from 'zod';
import { openObject } from './json';

export const NET_MODES = ['standalone', 'listen', 'dedicated'] as const;
export const TRAVEL_MODES = ['hard', 'seamless'] as const;

export const gameSchema = openObject({
  net: z.enum(NET_MODES).default('dedicated'),
  players: z.int().min(1).default(16),
  travel: z.enum(TRAVEL_MODES).default('hard'),
  /** The bandwidth of one connection in bytes per second, if it differs from the engine's default. */
  budget: z.number().positive().optional(),
});

export type Game = z.infer<typeof gameSchema>;
export type NetMode = Game['net'];
export const DEFAULT_GAME: Game = gameSchema.parse({});

const transitionSchema = openObject({
  from: z.string(),
  to: z.string(),
  /** The rule cards that decide this transition. */
  requirements: z.array(z.string()).default([]),
});

/** What a game adds to the engine's match states. */
export const matchFlowSchema = openObject({
  states: z.array(z.string()).default([]),
  transitions: z.array(transitionSchema).default([]),
});

export type MatchFlow = z.infer<typeof matchFlowSchema>;
export type Transition = z.infer<typeof transitionSchema>;
