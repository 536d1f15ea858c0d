import type { Game } from '../../schemas/game';
import { DURATIONS, type Duration, type Needs } from '../../schemas/needs';
import type { Facts } from './facts';

export const isPersonal = ({ about }: Needs): boolean => about === 'player' || about === 'body';
export const isCollective = ({ about }: Needs): boolean => about === 'match' || about === 'team';
export const isShared = ({ seenBy }: Needs): boolean => seenBy === 'owner' || isPublic({ seenBy });
/** Players other than its owner see it. */
export const isPublic = ({ seenBy }: Needs): boolean => seenBy === 'team' || seenBy === 'everyone';
export const isConstant = ({ kind, changedBy }: Needs): boolean => kind === 'data' && changedBy === 'nobody';

export function lastsAtLeast({ lasts }: Needs, duration: Duration): boolean {
  return lasts !== undefined && DURATIONS.indexOf(lasts) >= DURATIONS.indexOf(duration);
}

/** A match rule must keep running while the player is dead. */
export function isMatchRule(needs: Needs): boolean {
  return needs.kind === 'rule' && (isCollective(needs) || (needs.about === 'player' && lastsAtLeast(needs, 'match')));
}

/** View state matters only to the interface, as a selected tab does. */
export function isViewState({ kind, about, seenBy, lasts, reconnect }: Needs): boolean {
  const isOwn = about === 'player' || about === 'app';
  return kind !== 'rule' && seenBy === 'local' && isOwn && lasts === 'match' && !reconnect;
}

/** Resolves needs that contradict each other. Only a player's data can end with a life, and app data is never shared. */
export function normalised(needs: Needs): Needs {
  const lasts = needs.lasts === 'body' && (!isPersonal(needs) || needs.reconnect) ? 'match' : needs.lasts;
  const seenBy = needs.about === 'app' && needs.seenBy !== 'server' ? 'local' : needs.seenBy;
  const isSettled = lasts && seenBy && lasts === needs.lasts && seenBy === needs.seenBy;
  return isSettled ? needs : { ...needs, lasts, seenBy };
}

/** What a card's needs mean in a class. An AI's body is part of the world, and its life is not a player's. */
export function needsIn({ isAi }: Facts, needs: Needs): Needs {
  const isOfBody = needs.about === 'body' || (needs.about === 'player' && needs.lasts === 'body');
  return isAi && isOfBody ? normalised({ ...needs, about: 'world' }) : needs;
}

/** The ability system's standard layout keeps one life's values on PlayerState, and resets them by hand. */
export function isResetOnRespawn({ specialty }: Facts): boolean {
  return specialty === 'attributes' || specialty === 'abilitySystem';
}

/** Seamless travel can copy a player's own data from the old PlayerState to the new. */
export function isCopiedOnTravel({ needs, facts, game, isLeftBehind }: Placement): boolean {
  const isCopied = facts.family === 'PlayerState' && game.travel === 'seamless' && !isLeftBehind;
  return needs.kind === 'data' && isPersonal(needs) && isCopied;
}

/** One card in one class, with every need known. */
export interface Placement {
  readonly needs: Needs;
  readonly facts: Facts;
  readonly game: Game;
  readonly underModeBase: boolean;
  /** The next map's PlayerState does not hold the card. */
  readonly isLeftBehind?: boolean;
  /** The class is one system of the game, and the card is not about winning, losing, joining, respawning or match flow. */
  readonly inOwnSystem?: boolean;
}
