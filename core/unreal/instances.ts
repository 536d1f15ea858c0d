import type { Game } from '../../schemas/game';
import type { Facts } from './facts';

/** The players who are not at the server's own machine. */
export function remoteClients({ net, players }: Game): number {
  return { standalone: 0, listen: players - 1, dedicated: players }[net];
}

export function isPerPlayer({ onePer }: Facts): boolean {
  return onePer === 'player' || onePer === 'body';
}

/** How many objects of a class exist, over all the machines of a game. For bodies it is the most there can be. */
export function instanceCount(facts: Facts, game: Game): number {
  // A dedicated server plays no Gameplay Cue.
  if (facts.specialty === 'cue' && game.net === 'dedicated') return game.players;
  const clients = remoteClients(game);
  switch (facts.existsOn) {
    case 'server':
      return 1;
    case 'serverAndOwner':
      return game.players + clients;
    case 'local':
      return game.players;
    case 'all':
    case 'inRange':
    case 'eachMachine':
      return (isPerPlayer(facts) ? game.players : 1) * (clients + 1);
  }
}
