import type { LinkKind } from '../../schemas/link';
import type { Project } from '../../schemas/project';
import { analyse } from '../analysis/analyse';
import { linksOf } from '../project/requirements';
import type { Card } from '../rules/read-card';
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

/** A card, and the stage at which it is shown. */
export interface StagedCard {
  readonly card: Card;
  readonly stage: Stage;
}

const isOnServer = ({ stage }: StagedCard): boolean => LANE_OF[stage] === 'server';

/** Only a value replicates. A rule or an action that a client reads is a function that runs on that client. */
const replicates = ({ isData, facts, seenBy }: LinkEnd): boolean =>
  isData && isReplicated(facts) && seenBy !== 'server';

/** How a link between two placed cards crosses the network, if nothing is wrong with it. */
export function hopOf(kind: LinkKind, start: StagedCard, end: StagedCard): Exclude<Hop, 'broken'> {
  const [from, to] = [endOf(start.card), endOf(end.card)];
  if (start.card.holder?.game.net === 'standalone' || crossesNothing({ from, to })) return 'local';
  if (kind === 'reads') return !isOnServer(start) && isOnServer(end) && replicates(to) ? 'replicated' : 'local';

  if (!isOnServer(start)) {
    // A request is sent from the client. An event is raised on the server, although it is shown where it is heard.
    const side = start.stage === 'request' ? 'client' : from.side;
    const isRelayed = end.stage === 'request' && to.side === 'either';
    return !isRelayed && needsOwner({ kind, from: { ...from, side }, to }) ? 'server-rpc' : 'local';
  }
  if (isOnServer(end)) return 'local';
  // A value sets off a display by its RepNotify.
  if (from.isData && end.card.needs.kind !== 'event') return replicates(from) ? 'replicated' : 'local';
  // The ability system sends a cue to everyone, although the cue's class does not replicate.
  if (to.seenBy === 'everyone' || to.facts.specialty === 'cue') return 'multicast';
  return isShared(to) || isReplicated(to.facts) ? 'client-rpc' : 'local';
}
