import { z } from 'zod';
import { openObject } from './json';
import { needsSchema } from './needs';

/** A team's own rule: the cards that match every condition given belong in `class` or a descendant. */
export const conventionSchema = openObject({
  tag: z.string().optional(),
  /** The card's text holds each of these words. */
  words: z.union([z.string(), z.array(z.string())]).optional(),
  needs: needsSchema.optional(),
  class: z.string(),
  reason: z.string().optional(),
});

export type Convention = z.infer<typeof conventionSchema>;

export function wordsOfConvention({ words = [] }: Convention): string[] {
  return [words].flat().flatMap((each) => each.split(/\s+/).filter(Boolean));
}

/** A convention has no id: it is known by its conditions. */
export function conventionKey(convention: Convention): string {
  const { tag, needs = {} } = convention;
  return JSON.stringify([tag, wordsOfConvention(convention), Object.entries(needs).sort()]);
}
