import { z } from 'zod';
import { openObject } from './open-object';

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
