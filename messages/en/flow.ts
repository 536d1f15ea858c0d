import type { LinkKind } from '../../schemas/link';
import type { Ends } from './parameters';

export interface LinkedEnds extends Ends {
  kind: LinkKind;
}

export interface LocalStep extends Ends {
  verb: LinkKind | 'hears';
  /** It is absent in a game with no network. */
  lane?: 'client' | 'server' | 'viewers';
  holder: string;
}

export interface ReplicatedStep extends Ends {
  audience: 'owner' | 'team' | 'everyone';
}

const VERBS = { reads: 'read', writes: 'change', calls: 'call' };
const DOES = { reads: 'reads', writes: 'changes', calls: 'calls', hears: 'reacts to' };
const WHERE = { client: 'On the player’s own machine, ', server: 'On the server, ', viewers: 'On the client, ' };
const AUDIENCES = { owner: 'its owner alone', team: 'the team', everyone: 'the clients' };

export const flow = {
  'flow.lane.client': 'The acting player’s client',
  'flow.lane.server': 'Server',
  'flow.lane.viewers': 'Clients that see the result',
  'flow.offline-lane.client': 'The player',
  'flow.offline-lane.server': 'The game',
  'flow.offline-lane.viewers': 'What the player sees',

  'flow.hop.server-rpc': 'Run on Server',
  'flow.hop.ability': 'Activate Ability',
  'flow.hop.client-rpc': 'Run on Client',
  'flow.hop.multicast': 'Multicast',
  'flow.hop.replicated.everyone': 'Replicated',
  'flow.hop.replicated.owner': 'Owner only',
  'flow.hop.replicated.team': 'Team only',
  'flow.problem.client-reads-server-only': 'Not on clients',
  'flow.problem.not-on-this-map': 'Not on this map',
  'flow.problem.reaches-other-player': 'Not this client’s',
  'flow.problem.reads-others-private-data': 'Private',
  'flow.problem.rpc-without-owner': 'Not the owner',
  'flow.problem.server-touches-ui': 'No UI on server',
  'flow.perhaps': '?',

  'flow.step.local': ({ from, to, verb, lane, holder }: LocalStep) =>
    `${lane ? WHERE[lane] : ''}“${from}” ${DOES[verb]} “${to}” in ${holder}.`,
  'flow.step.server-rpc': ({ from, to, kind, through }: LinkedEnds & { through: string }) =>
    `“${from}” asks the server to ${kind === 'writes' ? 'change' : 'run'} “${to}”. The request goes through ${through}, which the client owns.`,
  'flow.step.ability': ({ from, to }: Ends) =>
    `“${from}” activates “${to}”. The ability system sends the request to the server.`,
  'flow.step.replicated': ({ from, to, audience }: ReplicatedStep) =>
    `“${from}” replicates to ${AUDIENCES[audience]}, where “${to}” gets it by RepNotify.`,
  'flow.step.client-rpc': ({ from, to, isTeam }: Ends & { isTeam: boolean }) =>
    `“${from}” has the server send “${to}” to ${isTeam ? 'each player of the team' : 'that player alone'}.`,
  'flow.step.multicast': ({ from, to }: Ends) =>
    `“${from}” has the server send “${to}” to everyone. A player who joins later misses it.`,
  'flow.step.broken': ({ from, to, kind }: LinkedEnds) => `“${from}” cannot ${VERBS[kind]} “${to}”.`,
  'flow.step.doubtful': ({ from, to, kind }: LinkedEnds) => `“${from}” probably cannot ${VERBS[kind]} “${to}”.`,
  'flow.step.unplaced': ({ from, to, kind }: LinkedEnds) =>
    `“${from}” ${DOES[kind]} “${to}”. Septet can check that once both are placed.`,
  'flow.step.offered': ({ from, to, kind }: LinkedEnds) => `The text suggests that “${from}” ${DOES[kind]} “${to}”.`,
};
