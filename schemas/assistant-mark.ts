import { z } from 'zod';
import { openObject } from './json';

/** What an assistant set on a card, a class or the project, and nobody has agreed to yet. */
export const assistantMarkSchema = openObject({
  /** The names of the fields. On a card, `links` stands for links that start there. */
  set: z.array(z.string()).default([]),
  why: z.string().optional(),
  /** The assistant's own id for a card or a class that it added, which its later answers may still use. */
  id: z.string().optional(),
});

export type AssistantMark = z.infer<typeof assistantMarkSchema>;

export interface Marked {
  readonly assistant?: AssistantMark;
}
