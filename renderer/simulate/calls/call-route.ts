import type { CallSite, RpcKind } from '../../../core/engine/rpc-table';
import { isReplicated, isServerOnly } from '../../../core/framework/facts';
import { linkEnd } from '../../../core/judge/link-ends';
import type { Needs } from '../../../schemas/needs';
import type { Group } from '../class-rows';

export interface Call {
  readonly site: CallSite;
  readonly kind: RpcKind;
}

export interface End extends Pick<Group, 'holder' | 'facts'> {
  readonly needs: Needs;
}

export interface Route {
  readonly way: 'plain' | 'request' | 'dropped' | 'to-owner' | 'to-everyone' | 'stays';
  /** The end whose class the function is called on. */
  readonly on: End;
  /** Undefined if no RPC is involved. */
  readonly call?: Call;
}

/** Works out how a write or a call gets from one card to another over the network. */
export function routeOf(from: End, to: End): Route {
  const { side } = linkEnd(from.needs, from.facts);
  if (side === 'client') return fromClient(from, to);
  const { kind, seenBy } = to.needs;
  const isForPlayers = linkEnd(to.needs, to.facts).side === 'client' || (kind === 'event' && seenBy !== 'server');
  if (!isForPlayers) return { way: 'plain', on: to };
  if (!isReplicated(to.facts)) return { way: side === 'server' ? 'stays' : 'plain', on: to };

  const site = to.facts.clientOwned ? 'server-on-owned' : 'server-on-unowned';
  const reachesAll = seenBy === 'everyone' && to.facts.existsOn !== 'serverAndOwner';
  if (reachesAll) return { way: 'to-everyone', on: to, call: { site, kind: 'multicast' } };
  return { way: to.facts.clientOwned ? 'to-owner' : 'stays', on: to, call: { site, kind: 'client' } };
}

function fromClient(from: End, to: End): Route {
  const { kind, seenBy } = to.needs;
  const takesAuthority = (kind === 'rule' || kind === 'data' || kind === 'action') && seenBy !== 'local';
  if (!isServerOnly(to.facts) && !takesAuthority) return { way: 'plain', on: to };
  const owned = [to, from].find(({ facts }) => facts.clientOwned);
  if (owned) return { way: 'request', on: owned, call: { site: 'client-on-own', kind: 'server' } };
  return { way: 'dropped', on: to, call: { site: 'client-on-other', kind: 'server' } };
}
