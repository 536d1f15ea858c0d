import type { Needs } from '../../schemas/needs';
import type { Facts } from '../framework/facts';

/** A client asks for it, and the server must carry it out. */
export function isRequested({ kind, changedBy, seenBy }: Needs): boolean {
  return (kind === 'data' || kind === 'action') && changedBy === 'client' && seenBy !== 'local';
}

/** Whether a card's `server-rpc` duty is for the card itself, on its own class, rather than for one of its links. */
export function isOwnRequest(needs: Needs, facts: Facts | undefined): boolean {
  return isRequested(needs) && needs.about !== 'world' && facts?.clientOwned === true;
}
