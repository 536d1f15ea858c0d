import { z } from 'zod';
import { openObject } from './json';

export const COMMENT_SUBJECTS = ['card', 'class'] as const;

export const STANCES = ['agree', 'dispute', 'propose'] as const;
export type Stance = (typeof STANCES)[number];

/** The name is that of the comment's time, for when the class is gone. */
const namedClassSchema = openObject({ id: z.string(), name: z.string() });
export type NamedClass = z.infer<typeof namedClassSchema>;

/** A comment outlives its card or class, so it copies what its author saw. */
export const commentSchema = openObject({
  id: z.string().min(1),
  of: z.enum(COMMENT_SUBJECTS),
  /** The id of the card or the class. */
  on: z.string(),
  /** The id of the first comment of its thread. */
  replyTo: z.string().optional(),
  author: z.string(),
  date: z.iso.date(),
  text: z.string(),
  stance: z.enum(STANCES).optional(),
  proposed: namedClassSchema.optional(),
  /** The card's text or the class's name, and the card's class, as the author saw them. */
  quote: z.string().optional(),
  seenIn: namedClassSchema.optional(),
  /** When it was given on a review page. A person's later answer replaces their earlier one. */
  answered: z.iso.datetime({ offset: true }).optional(),
  /** The card had already changed when this answer came back. */
  outdated: z.boolean().optional(),
  /** Each comment has its own, so that a reply from another branch opens a resolved thread again. */
  resolved: z.boolean().optional(),
});

export type ProjectComment = z.infer<typeof commentSchema>;
export type CommentSubject = Pick<ProjectComment, 'of' | 'on'>;
