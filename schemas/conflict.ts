import { z } from 'zod';
import { openObject } from './open-object';

export const SIDES = ['ours', 'theirs'] as const;
export type Side = (typeof SIDES)[number];

/** The way from the top of the file to an object: keys, and in a list the id of one of its things. */
const at = z.array(z.string());
const fields = z.record(z.string(), z.unknown());

/** What a merge could not decide. The project stays valid meanwhile, and holds both choices. */
export const conflictSchema = z.discriminatedUnion('kind', [
  /** The project has our fields. A field that only one side lists, the other side cleared. */
  openObject({ kind: z.literal('changed'), at, ours: fields, theirs: fields }),
  /** One side removed what the other changed or began to use. The project still has it. */
  openObject({ kind: z.literal('removed'), at, by: z.enum(SIDES) }),
]);

export type Conflict = z.infer<typeof conflictSchema>;
