import type { LinkKind } from '../../schemas/link';
import type { Audience, Needs } from '../../schemas/needs';
import { type Facts, isServerOnly, isUi } from './facts';
import { isCollective, isConstant, isPersonal, needsIn } from './needs';

/** What the link rules need to know about the card at one end of a link. */
export interface LinkEnd {
  readonly facts: Facts;
  /** The machine on which it runs. */
  readonly side: 'client' | 'server' | 'either';
  readonly seenBy?: Audience;
  readonly isConstant: boolean;
  readonly isData: boolean;
  /** The card is a rule or data. */
  readonly isLogic: boolean;
  readonly isAction: boolean;
  readonly isPersonal: boolean;
  readonly isCollective: boolean;
}

export function linkEnd(given: Needs, facts: Facts): LinkEnd {
  const needs = needsIn(facts, given);
  return {
    facts,
    side: sideOf(needs, facts),
    seenBy: needs.seenBy,
    isConstant: isConstant(needs),
    isData: needs.kind === 'data',
    isLogic: needs.kind === 'data' || needs.kind === 'rule',
    isAction: needs.kind === 'action',
    isPersonal: isPersonal(needs),
    isCollective: isCollective(needs),
  };
}

function sideOf({ kind, seenBy, changedBy }: Needs, facts: Facts): LinkEnd['side'] {
  if (kind === 'input' || kind === 'display' || seenBy === 'local' || isUi(facts)) return 'client';
  // The server raises an event, but it is heard on clients.
  const isServerSide = kind === 'rule' || seenBy === 'server' || (changedBy === 'server' && kind !== 'event');
  return isServerSide || isServerOnly(facts) ? 'server' : 'either';
}

/** A constant is the same on every machine, so a link to or from one needs no network. */
export function crossesNothing({ from, to }: Pick<Connection, 'from' | 'to'>): boolean {
  return from.isConstant || to.isConstant;
}

/** Whether the acting client owns a class at either end, on which it could call a Server RPC. */
export function hasOwnedEnd({ from, to, otherPlayer }: Connection): boolean {
  return from.facts.clientOwned || (to.facts.clientOwned && !otherPlayer);
}

/** A client asks for a change that only the server can make. That takes a Server RPC, on an actor that it owns. */
export function needsOwner({ kind, from, to }: Pick<Connection, 'kind' | 'from' | 'to'>): boolean {
  const isServerSide = isServerOnly(to.facts) || ((to.isLogic || to.isAction) && to.seenBy !== 'local');
  return kind !== 'reads' && from.side === 'client' && isServerSide;
}

/** What the link rules need to know about a link, besides its ends. */
export interface LinkTraits {
  readonly kind: LinkKind;
  /** It leads to another player's object. */
  readonly otherPlayer: boolean;
  /** It starts on a map that lacks the class that it leads to. */
  readonly isOffMap: boolean;
}

export interface Connection extends LinkTraits {
  readonly from: LinkEnd;
  readonly to: LinkEnd;
}
