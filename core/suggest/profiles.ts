import { DEFAULT_GAME } from '../../schemas/game';
import type { About, Audience, Duration, Kind, Needs } from '../../schemas/needs';
import { type Best, decide } from '../unreal/decision-tree';

const needs = (kind: Kind, about: About, seenBy: Audience, lasts: Duration, more?: Needs): Needs => ({
  kind,
  about,
  seenBy,
  lasts,
  ...more,
});

/**
 * The combinations of needs that design documents really ask for. The model chooses among these rather than need by
 * need, so its guesses never contradict each other.
 */
export const PROFILES = {
  matchRule: needs('rule', 'match', 'server', 'match'),
  playerRule: needs('rule', 'player', 'server', 'match'),
  bodyRule: needs('rule', 'body', 'server', 'body'),
  worldRule: needs('rule', 'world', 'server', 'match'),
  aiRule: needs('rule', 'world', 'server', 'match', { ai: true }),
  serviceRule: needs('rule', 'app', 'server', 'forever'),
  matchFact: needs('data', 'match', 'everyone', 'match'),
  matchSecret: needs('data', 'match', 'server', 'match'),
  matchTuning: needs('data', 'match', 'server', 'match', { changedBy: 'nobody' }),
  teamFact: needs('data', 'team', 'everyone', 'match'),
  teamSecret: needs('data', 'team', 'team', 'match'),
  playerFact: needs('data', 'player', 'everyone', 'match'),
  playerHolding: needs('data', 'player', 'owner', 'match', { reconnect: true }),
  playerSecret: needs('data', 'player', 'owner', 'match'),
  viewState: needs('data', 'player', 'local', 'match'),
  bodyFact: needs('data', 'body', 'everyone', 'body'),
  bodyTuning: needs('data', 'body', 'everyone', 'body', { changedBy: 'nobody' }),
  worldFact: needs('data', 'world', 'everyone', 'match'),
  worldTuning: needs('data', 'world', 'everyone', 'match', { changedBy: 'nobody' }),
  carried: needs('data', 'player', 'local', 'travel'),
  saved: needs('data', 'player', 'local', 'forever'),
  account: needs('data', 'player', 'server', 'forever'),
  setting: needs('data', 'app', 'local', 'forever'),
  bodyInput: needs('input', 'body', 'local', 'body'),
  playerInput: needs('input', 'player', 'local', 'match'),
  bodyAction: needs('action', 'body', 'everyone', 'body'),
  playerAction: needs('action', 'player', 'owner', 'match', { changedBy: 'client' }),
  worldAction: needs('action', 'world', 'everyone', 'match'),
  appAction: needs('action', 'app', 'local', 'travel'),
  announcement: needs('event', 'match', 'everyone', 'match'),
  notice: needs('event', 'player', 'owner', 'match'),
  screen: needs('display', 'player', 'local', 'match'),
  matchScreen: needs('display', 'match', 'local', 'match'),
  bodyEffect: needs('display', 'body', 'everyone', 'body'),
  worldEffect: needs('display', 'world', 'everyone', 'match'),
  vague: {},
  other: {},
} as const satisfies Record<string, Needs>;

export type Profile = keyof typeof PROFILES;

export const isProfile = (name: string): name is Profile => Object.hasOwn(PROFILES, name);

/** In the order of the model's outputs. */
export const PROFILE_NAMES: readonly Profile[] = Object.keys(PROFILES).filter(isProfile);

export const REQUIREMENT_PROFILES = PROFILE_NAMES.filter((name) => name !== 'vague' && name !== 'other');

export const needsOfProfile = (profile: Profile): Needs => PROFILES[profile];

/** The class that the decision tree recommends for a profile in an online game, or null if it is not a requirement. */
export const answerOfProfile = (profile: Profile): Best | null => decide(PROFILES[profile], DEFAULT_GAME).best;
