import { z } from 'zod';
import { openObject } from './open-object';

/** Someone's word, on a day, that an owner's part of the contract is what they will build. */
export const signatureSchema = openObject({
  id: z.string().min(1),
  /** Whose part is signed. */
  owner: z.string(),
  /** Who signed it. */
  name: z.string(),
  date: z.iso.date(),
  /** Each requirement as it was signed: its id, a space and a digest. That is one line of the file for each. */
  covers: z.array(z.string()).default([]),
});

export type Signature = z.infer<typeof signatureSchema>;
