import { z } from 'zod';
import { COMMENT_SUBJECTS, STANCES } from './comment';

export const ANSWERS_VERSION = 1;

/** It is not `.json`, so that a drop can tell it from a project without reading it. */
export const ANSWERS_EXTENSION = 'septetanswers';

/** The most that a reviewer's file may hold. A name and a comment are counted in characters. */
export const ANSWER_LIMITS = { megabytes: 16, answers: 50_000, name: 100, comment: 4_000, samples: 32 } as const;

const namedClassSchema = z.object({ id: z.string(), name: z.string() });

/** An answer with neither a stance nor a text takes back the reviewer's earlier one. */
const answerSchema = z
  .object({
    of: z.enum(COMMENT_SUBJECTS),
    on: z.string().min(1),
    quote: z.string(),
    seenIn: namedClassSchema.optional(),
    stance: z.enum(STANCES).optional(),
    proposed: namedClassSchema.optional(),
    text: z.string().trim().max(ANSWER_LIMITS.comment),
    answered: z.iso.datetime({ offset: true }),
  })
  .refine(({ stance, proposed }) => (stance === 'propose') === (proposed !== undefined), { path: ['proposed'] })
  .refine(({ of, stance }) => of === 'card' || stance === undefined, { path: ['stance'] });

/** What a review page saves. It comes from outside, so a key that is not listed here is dropped. */
export const answersFileSchema = z.object({
  septetAnswers: z.literal(ANSWERS_VERSION),
  project: z.string(),
  /** Digests of some of the page's cards. A project has no id, so these tell it from another of the same name. */
  samples: z.array(z.string()).max(ANSWER_LIMITS.samples),
  reviewer: z
    .string()
    .trim()
    .min(1)
    .max(ANSWER_LIMITS.name)
    .regex(/^\P{Cc}*$/u),
  answers: z.array(answerSchema).max(ANSWER_LIMITS.answers),
});

export type ReviewerAnswer = z.infer<typeof answerSchema>;
export type AnswersFile = z.infer<typeof answersFileSchema>;
