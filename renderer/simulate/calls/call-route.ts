import { isReplicated, isServerOnly } from '../../../core/unreal/facts';
import { linkEnd } from '../../../core/unreal/link-ends';
import type { CallSite, RpcKind } from '../../../core/unreal/rpc-table';
import type { Needs } from '../../../schemas/needs';
import type { SimulatedClass } from '../class-rows';

export interface RpcCall {
  readonly site: CallSite;
  readonly kind: RpcKind;
}

export interface CallEnd extends Pick<SimulatedClass, 'holder' | 'facts'> {
  readonly needs: Needs;
}

export interface CallRoute {
  readonly way: 'plain' | 'request' | 'dropped' | 'to-owner' | 'to-everyone' | 'stays';
  /** The end whose class the function is called on. */
  readonly on: CallEnd;
  /** Undefined if no RPC is involved. */
  readonly call?: RpcCall;
}

/** Works out how a write or a call gets from one card to another over the network. */
export function callRouteOf(from: CallEnd, to: CallEnd): CallRoute {
  const { side } = linkEnd(from.needs, from.facts);
  if (side === 'client') return routeFromClient(from, to);
  const { kind, seenBy } = to.needs;
  const isForPlayers = linkEnd(to.needs, to.facts).side === 'client' || (kind === 'event' && seenBy !== 'server');
  if (!isForPlayers) return { way: 'plain', on: to };
  if (!isReplicated(to.facts)) return { way: side === 'server' ? 'stays' : 'plain', on: to };

  const site = to.facts.clientOwned ? 'server-on-owned' : 'server-on-unowned';
  const reachesAll = seenBy === 'everyone' && to.facts.existsOn !== 'serverAndOwner';
  if (reachesAll) return { way: 'to-everyone', on: to, call: { site, kind: 'multicast' } };
  return { way: to.facts.clientOwned ? 'to-owner' : 'stays', on: to, call: { site, kind: 'client' } };
}

function routeFromClient(from: CallEnd, to: CallEnd): CallRoute {
  const { kind, seenBy } = to.needs;
  const takesAuthority = (kind === 'rule' || kind === 'data' || kind === 'action') && seenBy !== 'local';
  if (!isServerOnly(to.facts) && !takesAuthority) return { way: 'plain', on: to };
  const owned = [to, from].find(({ facts }) => facts.clientOwned);
  if (owned) return { way: 'request', on: owned, call: { site: 'client-on-own', kind: 'server' } };
  return { way: 'dropped', on: to, call: { site: 'client-on-other', kind: 'server' } };
}
