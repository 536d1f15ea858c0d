import type { Needs } from '../../schemas/needs';
import type { Facts } from '../framework/facts';

/** Whether a card's `server-rpc` duty is for the card itself, on its own class, rather than for one of its links. */
export function isOwnRequest({ kind, changedBy, seenBy, about }: Needs, facts: Facts | undefined): boolean {
  const isRequested = (kind === 'data' || kind === 'action') && changedBy === 'client' && seenBy !== 'local';
  return isRequested && about !== 'world' && facts?.clientOwned === true;
}
