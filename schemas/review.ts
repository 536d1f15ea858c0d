import { z } from 'zod';
import { conventionSchema } from './convention';
import { gameSchema, matchFlowSchema } from './game';
import { openObject } from './json';
import { linkSchema } from './link';
import { gameMapSchema, travelSchema } from './maps';
import { projectClassSchema } from './project-class';
import { requirementSchema } from './requirement';
import { severitiesSchema } from './severity';

/** Why something is on an agenda, the worst first. */
export const TOPICS = [
  'error',
  'warning',
  'contested',
  'question',
  'comment',
  'disputed',
  'deferred',
  'unplaced',
  'assistant',
  'unsure',
  'changed',
  'walk',
] as const;
export type AgendaTopic = (typeof TOPICS)[number];

export const DECISION_KINDS = [
  'agree',
  'move',
  'aside',
  'fix',
  'split',
  'waive',
  'dispute',
  'defer',
  'ask',
  'note',
  'resolve',
] as const;
export type DecisionKind = (typeof DECISION_KINDS)[number];

const agendaItemSchema = openObject({
  /** A requirement's id, `class:` and a class's id or, with `rule`, the key of a finding on the project as a whole. */
  id: z.string(),
  topic: z.enum(TOPICS),
  rule: z.string().optional(),
  /** Whether something on it was open when the review ended. While absent, that is so if it got no decision. */
  open: z.boolean().optional(),
});

/** A decision copies the texts and names of its time, so that it stays readable after they change or are deleted. */
const decisionSchema = openObject({
  id: z.string().min(1),
  /** The id of a requirement, or of an agenda item about the project as a whole. */
  on: z.string(),
  kind: z.enum(DECISION_KINDS),
  text: z.string(),
  /** `class` names the card's class after the decision, and `from` its class before, if the card moved. */
  class: z.string().optional(),
  from: z.string().optional(),
  /** The rule whose finding was fixed or waived. */
  rule: z.string().optional(),
  reason: z.string().optional(),
  /** The assignee of the follow-up action. */
  owner: z.string().optional(),
  /** On a dispute, a deferral or a question: the keys of the problems that were left for later with it. */
  problems: z.array(z.string()).optional(),
  /** On a note: the id of the question that it answers. */
  answers: z.string().optional(),
  /** How long the meeting had run. */
  seconds: z.int().min(0).default(0),
});

/** A snapshot of the project at the end of a review. Only the latest review keeps one. */
const baselineSchema = openObject({
  /** A baseline of release 0.1.0 has no name, and says nothing of the severities or the match flow. */
  name: z.string().optional(),
  game: gameSchema.prefault({}),
  severities: severitiesSchema.optional(),
  maps: z.array(gameMapSchema).optional(),
  travels: z.array(travelSchema).optional(),
  conventions: z.array(conventionSchema).optional(),
  classes: z.array(projectClassSchema),
  requirements: z.array(requirementSchema),
  links: z.array(linkSchema).default([]),
  matchFlow: matchFlowSchema.optional(),
});

export const reviewSchema = openObject({
  id: z.string().min(1),
  date: z.iso.date(),
  attendees: z.array(z.string()).default([]),
  /** How long it took. A review that is under way, or was interrupted, has none. */
  seconds: z.int().min(0).optional(),
  agenda: z.array(agendaItemSchema).default([]),
  decisions: z.array(decisionSchema).default([]),
  /** The changed requirements that got no decision. They stay on the next agenda. */
  unreviewed: z.array(z.string()).optional(),
  baseline: baselineSchema.optional(),
});

export type AgendaItem = z.infer<typeof agendaItemSchema>;
export type Decision = z.infer<typeof decisionSchema>;
export type Review = z.infer<typeof reviewSchema>;
export type Baseline = z.infer<typeof baselineSchema>;
