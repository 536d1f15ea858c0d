import { z } from 'zod';
import { gameSchema } from './game';
import { linkSchema } from './link';
import { openObject } from './open-object';
import { projectClassSchema } from './project-class';
import { requirementSchema } from './requirement';

/** Why something is on an agenda, the worst first. */
export const TOPICS = [
  'error',
  'warning',
  'question',
  'disputed',
  'deferred',
  'unplaced',
  'unsure',
  'changed',
  'walk',
] as const;
export type Topic = (typeof TOPICS)[number];

const DECISION_KINDS = ['agree', 'move', 'aside', 'fix', 'split', 'waive', 'dispute', 'defer', 'ask', 'note'] as const;
export type DecisionKind = (typeof DECISION_KINDS)[number];

const agendaItemSchema = openObject({
  /** A requirement's id or, with `rule`, the key of a finding on the project as a whole. */
  id: z.string(),
  topic: z.enum(TOPICS),
  rule: z.string().optional(),
});

/** It names things in the words that they had, so that it still reads true when they are changed or gone. */
const decisionSchema = openObject({
  id: z.string().min(1),
  /** The id of a requirement, or of an agenda item that is none. */
  on: z.string(),
  kind: z.enum(DECISION_KINDS),
  text: z.string(),
  /** The name of the class that held the card after the decision, and before it if that was another. */
  class: z.string().optional(),
  from: z.string().optional(),
  /** The rule whose finding was fixed or waived. */
  rule: z.string().optional(),
  reason: z.string().optional(),
  /** Who must act. */
  owner: z.string().optional(),
  /** How long the meeting had run. */
  seconds: z.int().min(0).default(0),
});

/** What the project meant when a review ended. Only the latest review keeps it. */
const baselineSchema = openObject({
  game: gameSchema.prefault({}),
  classes: z.array(projectClassSchema),
  requirements: z.array(requirementSchema),
  links: z.array(linkSchema).default([]),
});

export const reviewSchema = openObject({
  id: z.string().min(1),
  date: z.iso.date(),
  attendees: z.array(z.string()).default([]),
  /** How long it took. A review that is under way, or was interrupted, has none. */
  seconds: z.int().min(0).optional(),
  agenda: z.array(agendaItemSchema).default([]),
  decisions: z.array(decisionSchema).default([]),
  baseline: baselineSchema.optional(),
});

export type AgendaItem = z.infer<typeof agendaItemSchema>;
export type Decision = z.infer<typeof decisionSchema>;
export type Review = z.infer<typeof reviewSchema>;
