import { z } from 'zod';
import { openObject } from './json';

/** Records that someone accepted an assignee's part of the contract on a given date. */
export const signatureSchema = openObject({
  id: z.string().min(1),
  /** The assignee whose part is signed. */
  owner: z.string(),
  /** Who signed it. */
  name: z.string(),
  date: z.iso.date(),
  /** One string per signed requirement: its id, a space and a digest. Each takes one line of the file. */
  covers: z.array(z.string()).default([]),
});

export type Signature = z.infer<typeof signatureSchema>;
