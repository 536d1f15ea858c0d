import type { MessageId } from '../../messages/translator';
import type { Needs } from '../../schemas/needs';
import { type Facts, isBody, isReplicated, isUi, isUnconnected } from './facts';
import { type Connection, hasOwnedEnd, needsOwner } from './link-ends';
import { isCopiedOnTravel, isPersonal, isResetOnRespawn, isShared, lastsAtLeast, type Placement } from './needs';

/** A client asks for it, and the server must carry it out. */
function isRequested({ kind, changedBy, seenBy }: Needs): boolean {
  return (kind === 'data' || kind === 'action') && changedBy === 'client' && seenBy !== 'local';
}

/** Whether a card's `server-rpc` duty is for the card itself, on its own class, rather than for one of its links. */
export function isOwnRequest(needs: Needs, facts: Facts | undefined): boolean {
  // A held weapon is a thing of the world, but its holder owns it.
  return isRequested(needs) && facts?.clientOwned === true && (needs.about !== 'world' || facts.onePer === 'thing');
}

type DutyIdOf<Id> = Id extends `duty.${infer Name}` ? Name : never;
export type DutyId = DutyIdOf<MessageId>;

/** A placed card, with its links to other placed cards. */
export interface LinkedPlacement extends Placement {
  readonly outgoing: readonly Connection[];
  readonly incoming: readonly Connection[];
  /** The card is data for one life, in a class that a respawn does not reset. */
  readonly outlivesBody: boolean;
  /** The card is data for one match, in a class that a new map does not reset. */
  readonly outlivesMatch: boolean;
}

type Duties = readonly (readonly [DutyId, (situation: LinkedPlacement) => boolean])[];

const isData = ({ needs }: LinkedPlacement): boolean => needs.kind === 'data';
const isReplicatedData = (it: LinkedPlacement): boolean => isData(it) && isReplicated(it.facts);
const isPlayerStateData = (it: LinkedPlacement): boolean => isData(it) && it.facts.family === 'PlayerState';
const survivesReconnect = (it: LinkedPlacement): boolean =>
  isPlayerStateData(it) && isPersonal(it.needs) && !!it.needs.reconnect;
const travelsSeamlessly = (it: LinkedPlacement): boolean => isCopiedOnTravel(it) && lastsAtLeast(it.needs, 'travel');
/** The ability system sends an ability's activation to the server itself. */
const isAbility = ({ specialty }: Facts): boolean => specialty === 'ability';
/** An actor is relevant to its owner at any distance, and nobody else is sent an owner-only value. */
const isForOwnerAlone = ({ needs }: LinkedPlacement): boolean => needs.seenBy === 'owner';
const isUiRead = ({ kind, from }: Connection): boolean => kind === 'reads' && isUi(from.facts);

/** These duties apply to every game, online or not. */
export const DUTIES: Duties = [
  [
    'clear-on-respawn',
    (it) => it.outlivesBody || (isPlayerStateData(it) && isResetOnRespawn(it.facts) && it.needs.lasts === 'body'),
  ],
  ['clear-on-new-match', ({ outlivesMatch }) => outlivesMatch],
  [
    'save-to-slot',
    (it) => isData(it) && it.needs.lasts === 'forever' && ['GameInstance', 'SaveGame'].includes(it.facts.family),
  ],
  ['copy-properties', (it) => survivesReconnect(it) || travelsSeamlessly(it)],
  ['server-travel', travelsSeamlessly],
  ['init-ability-actor-info', (it) => isPlayerStateData(it) && isResetOnRespawn(it.facts)],
  [
    'find-the-player',
    ({ outgoing }) => outgoing.some(({ otherPlayer, from, to }) => otherPlayer || (!!from.facts.isAi && to.isPersonal)),
  ],
  ['rebind-on-possess', ({ outgoing }) => outgoing.some((link) => isUiRead(link) && isBody(link.to.facts))],
];

export const ONLINE_DUTIES: Duties = [
  ['replicate', (it) => isReplicatedData(it) && isShared(it.needs)],
  [
    'owner-only',
    (it) =>
      isData(it) &&
      it.needs.seenBy === 'owner' &&
      (isPlayerStateData(it) || isBody(it.facts) || it.facts.family === 'Actor'),
  ],
  ['team-only', (it) => isReplicatedData(it) && it.needs.seenBy === 'team'],
  ['keep-unreplicated', (it) => isReplicatedData(it) && it.needs.seenBy === 'server'],
  [
    'always-relevant',
    (it) => isData(it) && it.facts.family === 'Actor' && !isForOwnerAlone(it) && it.incoming.some(isUiRead),
  ],
  ['multicast', ({ needs }) => needs.kind === 'event' && needs.seenBy === 'everyone'],
  ['client-rpc', ({ needs }) => needs.kind === 'event' && (needs.seenBy === 'owner' || needs.seenBy === 'team')],
  ['clear-in-reset', (it) => survivesReconnect(it) && it.needs.lasts === 'match' && it.game.travel === 'seamless'],
  [
    'raise-update-rate',
    (it) =>
      isPlayerStateData(it) && (it.needs.lasts === 'body' || (it.needs.hz ?? 0) > 1 || isResetOnRespawn(it.facts)),
  ],
  [
    'server-rpc',
    (it) =>
      !isAbility(it.facts) &&
      (isOwnRequest(it.needs, it.facts) ||
        it.outgoing.some((link) => needsOwner(link) && hasOwnedEnd(link) && !isAbility(link.to.facts))),
  ],
  [
    'request-via-controller',
    ({ needs, facts }) => isRequested(needs) && !isOwnRequest(needs, facts) && !isUnconnected(facts),
  ],
  ['authority-only', ({ needs, facts }) => needs.kind === 'rule' && isReplicated(facts)],
  ['local-only', ({ needs, facts }) => needs.kind === 'display' && needs.seenBy !== 'everyone' && isReplicated(facts)],
  [
    'wait-for-arrival',
    ({ outgoing }) =>
      outgoing.some(({ kind, from, to }) => kind === 'reads' && from.side === 'client' && isReplicated(to.facts)),
  ],
];
