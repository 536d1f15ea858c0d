import { z } from 'zod';
import { openObject } from './json';

export const LINK_KINDS = ['reads', 'writes', 'calls'] as const;

export const linkSchema = openObject({
  from: z.string(),
  to: z.string(),
  kind: z.enum(LINK_KINDS),
  /** It means another player's object, and not that of the player whom the `from` card is about. */
  otherPlayer: z.boolean().optional(),
});

export type Link = z.infer<typeof linkSchema>;
export type LinkKind = Link['kind'];

/** A link has no id, so its two ends and its kind identify it. */
export function linkKey({ from, to, kind }: Link): string {
  return `${kind} ${from.length} ${from} ${to}`;
}
