import { type Facts, isBody, isReplicated, isServerOnly, isUnconnected } from './facts';

export const RPC_KINDS = ['server', 'client', 'multicast'] as const;
export type RpcKind = (typeof RPC_KINDS)[number];

/** Where a call is made, and who owns the actor that it is made on. The host of a listen server counts as nobody. */
export const CALL_SITES = ['server-on-owned', 'server-on-unowned', 'client-on-own', 'client-on-other'] as const;
export type CallSite = (typeof CALL_SITES)[number];

export type RunsOn = 'server' | 'owner' | 'everyone' | 'caller' | 'dropped';

/** Where a call runs. `everyone` is the server and the clients in range. */
export const RPC_TABLE: Readonly<Record<CallSite, Readonly<Record<RpcKind, RunsOn>>>> = {
  'server-on-owned': { server: 'server', client: 'owner', multicast: 'everyone' },
  'server-on-unowned': { server: 'server', client: 'server', multicast: 'everyone' },
  'client-on-own': { server: 'server', client: 'caller', multicast: 'caller' },
  'client-on-other': { server: 'dropped', client: 'caller', multicast: 'caller' },
};

export type Ownership = 'owned' | 'possessed' | 'unowned' | 'server-only' | 'unconnected';

export function ownershipOf(facts: Facts): Ownership {
  if (isServerOnly(facts)) return 'server-only';
  if (isUnconnected(facts)) return 'unconnected';
  if (!facts.clientOwned) return 'unowned';
  return isBody(facts) ? 'possessed' : 'owned';
}

/** The ways in which a class can come to be called. None, if it is not replicated. */
export function callSitesOf(facts: Facts): readonly CallSite[] {
  if (!isReplicated(facts)) return [];
  if (!facts.clientOwned) return ['server-on-unowned', 'client-on-other'];
  return CALL_SITES.filter((site) => site !== 'client-on-other' || facts.existsOn !== 'serverAndOwner');
}
