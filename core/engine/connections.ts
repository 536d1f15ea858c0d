import type { Game } from '../../schemas/game';
import type { Facts } from '../framework/facts';

/** The players who are not at the server's own machine. */
export function remoteClients({ net, players }: Game): number {
  return { standalone: 0, listen: players - 1, dedicated: players }[net];
}

export function isPerPlayer({ onePer }: Facts): boolean {
  return onePer === 'player' || onePer === 'body';
}
