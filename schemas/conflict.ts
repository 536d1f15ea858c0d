import { z } from 'zod';
import { openObject } from './json';

export const SIDES = ['ours', 'theirs'] as const;
export type Side = (typeof SIDES)[number];

/** The path from the root of the file to an object. Each step is a key or, in a list, an item's id. */
const at = z.array(z.string());
const fields = z.record(z.string(), z.unknown());

/** A decision that a merge could not make. The project stays valid and records both choices. */
export const conflictSchema = z.discriminatedUnion('kind', [
  /** The project has our values. A field that only one side lists was cleared by the other side. */
  openObject({ kind: z.literal('changed'), at, ours: fields, theirs: fields }),
  /** One side removed what the other changed or began to use. The project still has it. */
  openObject({ kind: z.literal('removed'), at, by: z.enum(SIDES) }),
]);

export type Conflict = z.infer<typeof conflictSchema>;
