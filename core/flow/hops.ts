import type { Project } from '../../schemas/project';
import { analyse } from '../analysis/analyse';
import { linksOf } from '../project/requirements';
import type { Card, LinkedCards } from '../rules/read-card';
import { isOwnRequest } from '../unreal/duties';
import { FACTS, isReplicated } from '../unreal/facts';
import { crossesNothing, type LinkEnd, linkEnd, needsOwner } from '../unreal/link-ends';
import { isShared, normalised } from '../unreal/needs';

/** What a link is on the network. */
export type Hop = 'local' | 'server-rpc' | 'client-rpc' | 'multicast' | 'replicated' | 'broken';

/** The acting player's client, the server, and the clients that see the result. */
export const FLOW_LANES = ['client', 'server', 'viewers'] as const;
export type FlowLane = (typeof FLOW_LANES)[number];

/** The part that a card plays on the way from a key press to the screen, in that order. */
export const STAGES = ['input', 'request', 'logic', 'value', 'result'] as const;
export type Stage = (typeof STAGES)[number];

export const LANE_OF: Readonly<Record<Stage, FlowLane>> = {
  input: 'client',
  request: 'client',
  logic: 'server',
  value: 'server',
  result: 'viewers',
};

/** An Actor exists on both sides, so an unplaced card's side is decided by its needs alone. */
const endOf = ({ needs, holder }: Card): LinkEnd => linkEnd(normalised(needs), holder?.facts ?? FACTS.Actor);

export function stageOf(project: Project, card: Card): Stage {
  const { kind, seenBy } = card.needs;
  const { side } = endOf(card);
  if (kind === 'input') return 'input';
  if (kind === 'display' || (kind === 'event' && (isShared(card.needs) || seenBy === 'local'))) return 'result';
  if (side === 'client' || isRelay(project, card)) return 'request';
  return kind === 'data' ? 'value' : 'logic';
}

/** A request that only hands the work to the server's own logic is shown where it is sent. Any other, where it runs. */
function isRelay(project: Project, card: Card): boolean {
  const { side, isAction, facts } = endOf(card);
  if (!isAction || side !== 'either' || !facts.clientOwned || facts.specialty) return false;
  const { cards } = analyse(project);
  const { id } = card.requirement;
  const sideOf = (other: string): LinkEnd['side'] => endOf(cards.get(other) ?? card).side;
  const links = linksOf(project, id).filter(({ kind }) => kind !== 'reads');
  const callers = links.filter(({ to }) => to === id).map(({ from }) => sideOf(from));
  const called = links.filter(({ from }) => from === id);
  return (
    (callers.length > 0 ? callers.every((each) => each === 'client') : isOwnRequest(card.needs, facts)) &&
    called.length > 0 &&
    called.every(({ kind, to }) => kind === 'calls' && sideOf(to) === 'server')
  );
}

/** How a link between two placed cards crosses the network, if nothing is wrong with it. */
export function hopOf(project: Project, linked: LinkedCards): Exclude<Hop, 'broken'> {
  const { kind } = linked.link;
  const [from, to] = [endOf(linked.from), endOf(linked.to)];
  if (linked.from.holder?.game.net === 'standalone' || crossesNothing({ from, to })) return 'local';
  const isOnServer = (card: Card): boolean => LANE_OF[stageOf(project, card)] === 'server';
  if (isOnServer(linked.from) === isOnServer(linked.to)) return 'local';

  if (isOnServer(linked.to)) {
    if (kind === 'reads') return isReplicated(to.facts) ? 'replicated' : 'local';
    return needsOwner({ kind, from: { ...from, side: 'client' }, to }) ? 'server-rpc' : 'local';
  }
  if (kind === 'reads') return 'local';
  // A value sets off a display by its RepNotify.
  if (from.isData && linked.to.needs.kind !== 'event') return isReplicated(from.facts) ? 'replicated' : 'local';
  // The ability system sends a cue to everyone, although the cue's class does not replicate.
  if (to.seenBy === 'everyone' || to.facts.specialty === 'cue') return 'multicast';
  return isShared(to) || isReplicated(to.facts) ? 'client-rpc' : 'local';
}
