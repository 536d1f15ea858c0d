import { z } from 'zod';
import { openObject } from './json';

export const KINDS = ['rule', 'data', 'input', 'action', 'event', 'display'] as const;
export const ABOUTS = ['match', 'team', 'player', 'body', 'world', 'app'] as const;
export const AUDIENCES = ['server', 'owner', 'team', 'everyone', 'local'] as const;
/** Shortest first. */
export const DURATIONS = ['body', 'match', 'travel', 'forever'] as const;
export const CHANGERS = ['server', 'client', 'nobody'] as const;

export const needsSchema = openObject({
  kind: z.enum(KINDS).optional(),
  about: z.enum(ABOUTS).optional(),
  seenBy: z.enum(AUDIENCES).optional(),
  lasts: z.enum(DURATIONS).optional(),
  changedBy: z.enum(CHANGERS).optional(),
  walks: z.boolean().optional(),
  reconnect: z.boolean().optional(),
  ai: z.boolean().optional(),
  bytes: z.number().nonnegative().optional(),
  hz: z.number().nonnegative().optional(),
});

/** What a requirement needs from its class. An absent need is not known. */
export type Needs = z.infer<typeof needsSchema>;
export type NeedName = keyof Needs;
export const NEED_NAMES: readonly NeedName[] = needsSchema.keyof().options;
export type Kind = (typeof KINDS)[number];
export type About = (typeof ABOUTS)[number];
export type Audience = (typeof AUDIENCES)[number];
export type Duration = (typeof DURATIONS)[number];

/** The four questions that every requirement has an answer to, in the order they are asked. */
export const MAIN_NEEDS = ['kind', 'about', 'seenBy', 'lasts'] as const;
export type MainNeed = (typeof MAIN_NEEDS)[number];
export const MAIN_NEED_VALUES: { readonly [Name in MainNeed]: readonly NonNullable<Needs[Name]>[] } = {
  kind: KINDS,
  about: ABOUTS,
  seenBy: AUDIENCES,
  lasts: DURATIONS,
};
