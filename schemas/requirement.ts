import { z } from 'zod';
import { assistantMarkSchema } from './assistant-mark';
import { openObject } from './json';
import { needsSchema } from './needs';
import { sourceSchema } from './outline';

export const STATUSES = ['proposed', 'agreed', 'disputed', 'deferred'] as const;

const waiverSchema = openObject({
  rule: z.string(),
  /** For a finding on a link: the requirement at its other end. */
  to: z.string().optional(),
  reason: z.string(),
});

const derivedFieldSchema = z.enum(['symbol', 'type', 'value', ...needsSchema.keyof().options]);

export const requirementSchema = openObject({
  id: z.string().min(1),
  text: z.string(),
  /** The short name that boards and diagrams show. It is proposed from the text while absent. */
  title: z.string().optional(),
  section: z.string().optional(),
  placedIn: z.string().optional(),
  /** The card that this one is a detail of. A detail goes where that card goes, and is not judged by itself. */
  partOf: z.string().optional(),
  /** The card is set aside, because it does not belong in any class. */
  skip: z.boolean().optional(),
  /** The C++ member, with its type and value. Each is proposed from the text while absent. */
  symbol: z.string().optional(),
  /** A function's parameters, as C++. Its `type` is what it returns. */
  params: z.string().optional(),
  type: z.string().optional(),
  value: z.string().optional(),
  /** The assignee, if different from that of the card's class. */
  owner: z.string().optional(),
  /** An absent status means `proposed`. */
  status: z.enum(STATUSES).optional(),
  tags: z.array(z.string()).optional(),
  /** Only what a person set or confirmed; guesses are never stored. */
  needs: needsSchema.optional(),
  /** The member fields and needs that were read from the text, and stored by agreeing, waiving or signing. */
  derived: z.array(derivedFieldSchema).optional(),
  waivers: z.array(waiverSchema).optional(),
  assistant: assistantMarkSchema.optional(),
  source: sourceSchema.optional(),
});

export type Requirement = z.infer<typeof requirementSchema>;
export type DerivedField = z.infer<typeof derivedFieldSchema>;
export type Waiver = z.infer<typeof waiverSchema>;
export type Status = (typeof STATUSES)[number];

export const statusOf = ({ status = 'proposed' }: Requirement): Status => status;
