import { type Message, message } from '../../messages/translator';
import { ruleById } from '../rules/all-rules';
import type { Finding } from '../rules/finding';
import { ruleText } from '../rules/rule';
import type { Pin, Wire } from './flow';
import { LANE_OF } from './hops';

/** The problem that stops a wire from working. If it rests on a guess, it is only a warning. */
export function obstacleOf({ hop, finding }: Wire): Finding | undefined {
  return hop === 'broken' || (finding && ruleById(finding.rule)?.severity === 'error') ? finding : undefined;
}

/** The pin that the link starts at, and the one that it reads, writes or calls. */
export function endsOf({ link, source, target }: Wire): [from: Pin, to: Pin] {
  return source.id === link.from ? [source, target] : [target, source];
}

/** For a replicated wire, the card whose value is sent and the one that receives it. */
export function senderAndReceiver(wire: Wire): [sender: Pin, receiver: Pin] {
  const { hop, link, source, target } = wire;
  return hop === 'replicated' && link.kind === 'reads' && source.id === link.from ? [target, source] : [source, target];
}

const isAbility = ({ card }: Pin): boolean => card.holder?.facts.specialty === 'ability';

function audienceOf({ card: { needs, holder } }: Pin): 'owner' | 'team' | 'everyone' {
  if (needs.seenBy === 'owner' || holder?.facts.existsOn === 'serverAndOwner') return 'owner';
  return needs.seenBy === 'team' ? 'team' : 'everyone';
}

const SHORT_PROBLEMS = [
  'client-reads-server-only',
  'not-on-this-map',
  'reaches-other-player',
  'reads-others-private-data',
  'rpc-without-owner',
  'server-touches-ui',
] as const;

/** What a wire is, in a few of Unreal's words. */
export function labelOfWire(wire: Wire): Message {
  const obstacle = obstacleOf(wire);
  if (obstacle) {
    const rule = SHORT_PROBLEMS.find((each) => each === obstacle.rule);
    const label = rule ? message(`flow.problem.${rule}`) : ruleText(obstacle.rule, 'title');
    return obstacle.assumed ? { ...label, followedBy: message('flow.perhaps') } : label;
  }
  switch (wire.hop) {
    case 'server-rpc':
      return message(isAbility(wire.target) ? 'flow.hop.ability' : 'flow.hop.server-rpc');
    case 'replicated':
      return message(`flow.hop.replicated.${audienceOf(senderAndReceiver(wire)[0])}`);
    case 'client-rpc':
    case 'multicast':
      return message(`flow.hop.${wire.hop}`);
    default:
      return message(`link.${wire.link.kind}`);
  }
}

/** What happens along a wire, in a plain sentence. */
export function sentenceOf(wire: Wire, isOnline: boolean): Message {
  const [from, to] = endsOf(wire);
  const { kind } = wire.link;
  const ends = { from: from.title, to: to.title };
  const obstacle = obstacleOf(wire);
  if (obstacle) return message(obstacle.assumed ? 'flow.step.doubtful' : 'flow.step.broken', { ...ends, kind });
  const owner = ({ projectClass }: Pin): string => projectClass?.name ?? '';
  switch (wire.hop) {
    case undefined:
      return message('flow.step.unplaced', { ...ends, kind });
    case 'server-rpc': {
      if (isAbility(to)) return message('flow.step.ability', ends);
      const isTargetOwned = to.card.holder?.facts.clientOwned && !wire.link.otherPlayer && from.stage !== 'request';
      const through = owner(isTargetOwned || !from.card.holder?.facts.clientOwned ? to : from);
      return message('flow.step.server-rpc', { ...ends, kind, through });
    }
    case 'replicated': {
      const [sender, receiver] = senderAndReceiver(wire);
      return message('flow.step.replicated', { from: sender.title, to: receiver.title, audience: audienceOf(sender) });
    }
    case 'client-rpc':
      return message('flow.step.client-rpc', { ...ends, isTeam: audienceOf(to) === 'team' });
    case 'multicast':
      return message('flow.step.multicast', ends);
    default: {
      // An event is shown where it is heard, but it sets off the server's logic where it is raised.
      const isRaised = from.card.needs.kind === 'event' && kind !== 'reads' && LANE_OF[to.stage] === 'server';
      const lane = isOnline ? LANE_OF[(isRaised ? to : from).stage] : undefined;
      const verb = kind === 'reads' && to.card.needs.kind === 'event' ? 'hears' : kind;
      return message('flow.step.local', { ...ends, verb, lane, holder: owner(to) });
    }
  }
}
