import type { LinkKind } from '../../schemas/link';
import type { Audience, Needs } from '../../schemas/needs';
import { type Facts, isServerOnly, isUi } from './facts';
import { isCollective, isConstant, isPersonal } from './needs';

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

export function linkEnd(needs: Needs, facts: Facts): LinkEnd {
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
export function crossesNothing({ from, to }: Connection): boolean {
  return from.isConstant || to.isConstant;
}

/** A client asks for a change that only the server can make. That takes a Server RPC, on an actor that it owns. */
export function needsOwner({ kind, from, to }: Connection): boolean {
  const isServerSide = isServerOnly(to.facts) || ((to.isLogic || to.isAction) && to.seenBy !== 'local');
  return kind !== 'reads' && from.side === 'client' && isServerSide;
}

export interface Connection {
  readonly kind: LinkKind;
  readonly from: LinkEnd;
  readonly to: LinkEnd;
}
