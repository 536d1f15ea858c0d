import { type Message, message } from '../../../messages/translator';
import type { NeedName, Needs } from '../../../schemas/needs';
import type { DutyId } from '../../duties/duties';
import { dutiesOf } from '../../duties/duties-of';
import { isOwnRequest } from '../../duties/own-request';
import { isReplicated } from '../../framework/facts';
import { normalised } from '../../framework/need-terms';
import type { Assessment } from '../../judge/analysis';
import { receiversOf, replicationOf } from '../replication';
import type { CodeProperty, Place } from '../scan';
import type { Behaviour } from './behaviour';
import { type Declaration, type Drift, isProperty, qualified } from './drift';
import type { Pairing } from './pairing';

interface Subject<Found = Declaration> {
  readonly pairing: Pairing;
  readonly card: Assessment;
  readonly found: Found;
  readonly behaviour: Behaviour;
  readonly about: { readonly member: string };
}

interface Undone {
  readonly message: Message;
  readonly restsOn: readonly NeedName[];
  readonly asBuilt: readonly Needs[];
  readonly place?: Place;
}

type Checks<Found> = Partial<Record<DutyId, (subject: Subject<Found>) => Undone | false>>;
type PropertySubject = Subject<Declaration<CodeProperty>>;

const AUDIENCE: readonly NeedName[] = ['kind', 'seenBy'];

function sending({ pairing, found, behaviour }: PropertySubject): {
  to?: string;
  isUnregistered: boolean;
  place: Place;
} {
  const replication = replicationOf(pairing.scan, found.holder, found.member);
  const to = receiversOf(replication);
  return {
    to: to === 'everyone' && behaviour.isOnlyRelevantToOwner ? 'owner' : to,
    isUnregistered: replication === 'unregistered',
    place: typeof replication === 'string' ? found.member : replication,
  };
}

/** A duty is not reported if the scanner cannot follow its code, such as a replication condition set elsewhere. */
const OF_PROPERTY: Checks<Declaration<CodeProperty>> = {
  replicate(subject) {
    const { to, isUnregistered, place } = sending(subject);
    const { about, card } = subject;
    const undone = (
      id: 'code.unregistered' | 'code.unreplicated' | 'code.too-narrow',
      ...asBuilt: Needs[]
    ): Undone => ({
      message: message(id, about),
      restsOn: AUDIENCE,
      asBuilt,
      place,
    });
    if (isUnregistered) return undone('code.unregistered');
    if (to === 'nobody') return undone('code.unreplicated', { seenBy: 'server' }, { seenBy: 'local' });
    return to === 'owner' && card.needs.seenBy === 'everyone' && undone('code.too-narrow', { seenBy: 'owner' });
  },
  'owner-only'(subject) {
    const { to, place } = sending(subject);
    const asBuilt: Needs[] = [{ seenBy: 'everyone' }];
    return (
      to === 'everyone' && { message: message('code.not-owner-only', subject.about), restsOn: AUDIENCE, asBuilt, place }
    );
  },
  'keep-unreplicated'(subject) {
    const { to, isUnregistered, place } = sending(subject);
    const asBuilt: Needs[] = [{ seenBy: to === 'owner' ? 'owner' : 'everyone' }];
    const isSent = isUnregistered || to === 'owner' || to === 'everyone';
    return isSent && { message: message('code.secret-replicated', subject.about), restsOn: AUDIENCE, asBuilt, place };
  },
  'copy-properties': ({ found, behaviour, about, card }) =>
    !behaviour.copied.has(found.member.name) && {
      message: message('code.not-copied', about),
      restsOn: card.needs.reconnect ? ['reconnect'] : ['lasts'],
      asBuilt: [{ reconnect: false, lasts: card.needs.lasts === 'body' ? 'body' : 'match' }],
    },
  'clear-in-reset': ({ found, behaviour, about }) =>
    behaviour.copied.has(found.member.name) &&
    !behaviour.reset.has(found.member.name) && {
      message: message('code.not-reset', about),
      restsOn: ['reconnect', 'lasts'],
      asBuilt: [{ lasts: 'travel' }],
    },
};

const OF_FUNCTION: Checks<Declaration> = {
  multicast: ({ card, found, behaviour, about }) =>
    card.holder !== undefined &&
    isReplicated(card.holder.facts) &&
    !behaviour.usesRpc(found.member.name, 'NetMulticast') && {
      message: message('code.not-rpc', { ...about, kind: 'NetMulticast' }),
      restsOn: AUDIENCE,
      asBuilt: behaviour.usesRpc(found.member.name, 'Client') ? [{ seenBy: 'owner' }] : [],
    },
  'client-rpc': ({ card, found, behaviour, about }) =>
    card.holder?.facts.clientOwned === true &&
    card.needs.seenBy === 'owner' &&
    !behaviour.usesRpc(found.member.name, 'Client') && {
      message: message('code.not-rpc', { ...about, kind: 'Client' }),
      restsOn: AUDIENCE,
      asBuilt: behaviour.usesRpc(found.member.name, 'NetMulticast') ? [{ seenBy: 'everyone' }] : [],
    },
  'server-rpc': ({ card, found, behaviour, about }) =>
    card.needs.kind === 'action' &&
    isOwnRequest(normalised(card.needs), card.holder?.facts) &&
    !behaviour.usesRpc(found.member.name, 'Server') && {
      message: message('code.not-rpc', { ...about, kind: 'Server' }),
      restsOn: ['kind', 'changedBy'],
      asBuilt: [{ changedBy: 'server' }],
    },
};

/** The duties of a card that its member does not fulfil. A duty that depends on a guessed need is only a warning. */
export function dutyDrift(pairing: Pairing, card: Assessment, found: Declaration, behaviour: Behaviour): Drift[] {
  const subject = { pairing, card, behaviour, about: { member: qualified(found) } };
  return dutiesOf(pairing.project, card.requirement.id).flatMap(({ id: duty, message: reason }): Drift[] => {
    const undone = isProperty(found)
      ? OF_PROPERTY[duty]?.({ ...subject, found })
      : OF_FUNCTION[duty]?.({ ...subject, found });
    if (!undone) return [];
    const { restsOn, place = found.member, ...rest } = undone;
    const severity = restsOn.every((need) => card.certainty[need] === 'set') ? 'error' : 'warning';
    return [{ rule: 'code-duty-undone', severity, card: card.requirement, duty, reason, place, ...rest }];
  });
}
