import type { Game } from '../../schemas/game';
import type { Needs } from '../../schemas/needs';
import { type Facts, isReplicated } from './facts';
import { isPerPlayer, remoteClients } from './instances';
import { isShared, normalised } from './needs';

export const DEFAULT_BYTES = 4;
const DEDICATED_TICK_HZ = 30;
const DEFAULT_BUDGET = 100_000;

/** Bytes a second, without headers, relevancy or dormancy. */
export interface Rate {
  /** If every change were sent. */
  readonly ceiling: number;
  /** With changes sent no faster than the class updates and the server ticks. */
  readonly estimate: number;
}

/** What the server sends in all. */
export interface Bandwidth extends Rate {
  /** What one client receives, which is what the budget limits. */
  readonly perConnection: Rate;
}

/** The bytes a second that one connection carries. */
export function budgetOf({ budget }: Game): number {
  return budget ?? DEFAULT_BUDGET;
}

export function isSent(needs: Needs, facts: Facts): boolean {
  return isShared(normalised(needs)) && isReplicated(facts);
}

/** What a card costs in a class, if it is sent and says how often it changes. */
export function bandwidthOf(needs: Needs, facts: Facts, game: Game): Bandwidth | undefined {
  const { hz, bytes = DEFAULT_BYTES } = needs;
  if (hz === undefined || !isSent(needs, facts)) return undefined;
  const sentHz = Math.min(hz, facts.hz ?? hz, game.net === 'dedicated' ? DEDICATED_TICK_HZ : hz);
  const sent = (times: number): Rate => ({ ceiling: times * hz * bytes, estimate: times * sentHz * bytes });

  const clients = remoteClients(game);
  if (clients === 0) return { ...sent(0), perConnection: sent(0) };
  // A value that each player has is sent once for each of them, even if a single object holds them all.
  const isForEachPlayer = isPerPlayer(facts) || needs.about === 'player' || needs.about === 'body';
  const values = isForEachPlayer ? game.players : 1;
  const isOwnerOnly = needs.seenBy === 'owner' || facts.existsOn === 'serverAndOwner';
  return isOwnerOnly
    ? { ...sent(values), perConnection: sent(1) }
    : { ...sent(values * clients), perConnection: sent(values) };
}

export function totalBandwidth(costs: Iterable<Bandwidth | undefined>): Bandwidth {
  const total = { ceiling: 0, estimate: 0, perConnection: { ceiling: 0, estimate: 0 } };
  for (const cost of costs) {
    if (!cost) continue;
    total.ceiling += cost.ceiling;
    total.estimate += cost.estimate;
    total.perConnection.ceiling += cost.perConnection.ceiling;
    total.perConnection.estimate += cost.perConnection.estimate;
  }
  return total;
}
