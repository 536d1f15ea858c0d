import type { Project } from '../../schemas/project';
import { dutiesOf } from '../analysis/duties-of';
import { LANE_OF, stageOf } from '../flow/hops';
import type { Assessment } from '../rules/finding';
import { isServerOnly, isUnconnected } from '../unreal/facts';
import { isConstant } from '../unreal/needs';
import { type Replication, replicationOf } from './replication';

export type RunsOn = 'server' | 'owner' | 'clients' | 'local' | 'predicted' | 'multicast' | 'client-rpc';

/** The machine on which a placed card's work is done. A standalone game has only one, and so no answer. */
export function runsOn(project: Project, card: Assessment): RunsOn | undefined {
  const { holder, needs, requirement } = card;
  if (!holder || holder.game.net === 'standalone' || !needs.kind) return undefined;
  const { facts } = holder;
  if (facts.specialty === 'cue') return 'clients';
  if (facts.onePer === 'asset') return undefined;
  if (isUnconnected(facts)) return 'local';
  const rpc = dutiesOf(project, requirement.id).find(({ id }) => id === 'multicast' || id === 'client-rpc');
  if (rpc) return rpc.id === 'multicast' ? 'multicast' : 'client-rpc';
  if (isServerOnly(facts)) return 'server';
  const lane = LANE_OF[stageOf(project, card)];
  if (lane === 'server') return facts.specialty === 'ability' && needs.kind !== 'rule' ? 'predicted' : 'server';
  if (lane === 'viewers' && needs.seenBy === 'everyone') return 'clients';
  return facts.clientOwned ? 'owner' : 'local';
}

export type ValueReach = Exclude<Replication, `${string}-rpc` | 'multicast'> | 'constant' | 'server' | 'unreplicated';

/** Who gets a placed value. A number that a rule or an action states is a constant. */
export function reachOfValue(project: Project, { holder, needs, requirement }: Assessment): ValueReach | undefined {
  if (needs.kind !== 'data' || isConstant(needs) || holder?.facts.onePer === 'asset') return 'constant';
  const replication = replicationOf(project, requirement.id);
  if (replication && replication !== 'server-rpc' && replication !== 'client-rpc' && replication !== 'multicast')
    return replication;
  if (!holder || holder.game.net === 'standalone') return undefined;
  return needs.seenBy === 'server' || isServerOnly(holder.facts) ? 'server' : 'unreplicated';
}
