import { type Message, message } from '../../../messages/translator';
import type { NeedName, Needs } from '../../../schemas/needs';
import { dutiesOf } from '../../analysis/duties-of';
import { blueprintStepOf } from '../../contract/blueprint-steps';
import type { Assessment } from '../../rules/finding';
import { type DutyId, isOwnRequest } from '../../unreal/duties';
import { isReplicated } from '../../unreal/facts';
import { normalised } from '../../unreal/needs';
import { flagIn, isSwitchedOn, namesCopiedBy, namesResetBy, replicatesIn } from '../class-setup';
import { receiversOf, replicationOf } from '../replication';
import {
  type CodeClass,
  type CodeLocation,
  type CodeProperty,
  lineageOf,
  RPC_SPECIFIERS,
  type RpcSpecifier,
  reachedFrom,
  type Scan,
} from '../scan';
import { type CodeMember, type Comparison, type Drift, isProperty, qualifiedName } from './drift';
import { isTagged, type Pairing } from './pairing';

/** What a class's functions do with its members, worked out once for all its cards. */
interface ClassBehaviour {
  readonly copied: ReadonlySet<string>;
  readonly reset: ReadonlySet<string>;
  /** The actor replicates only to its owner. */
  readonly isOnlyRelevantToOwner: boolean;
  /** What its C++ sets these flags to, if it does. Every actor but a plain one replicates by default. */
  readonly flags: Readonly<Record<'bReplicates' | 'bAlwaysRelevant', boolean | undefined>>;
  /** Whether a function is an RPC of this kind, calls one, or is called by one. */
  usesRpc(name: string, kind: RpcSpecifier): boolean;
}

/** A component is copied and reset by its owning actor, which may call any of the component's functions to do so. */
export function behaviourOf(scan: Scan, codeClass: CodeClass, owner: CodeClass | undefined): ClassBehaviour {
  const lineage = lineageOf(scan, codeClass);
  const [copiedByOwner, resetByOwner] = owner ? [namesCopiedBy(scan, owner), namesResetBy(scan, owner)] : [[], []];
  const namesByKind = new Map(RPC_SPECIFIERS.map((kind) => [kind, functionsUsingRpc(lineage, kind)]));
  const actor = owner ?? codeClass;
  // A flag that C++ leaves alone may be set in a Blueprint. One that a Blueprint leaves alone is off.
  const unset = actor.asset ? false : undefined;
  return {
    copied: new Set([...copiedByOwner, ...namesCopiedBy(scan, codeClass, copiedByOwner)]),
    reset: new Set([...resetByOwner, ...namesResetBy(scan, codeClass, resetByOwner)]),
    isOnlyRelevantToOwner: isSwitchedOn(scan, actor, 'bOnlyRelevantToOwner'),
    flags: {
      bReplicates: replicatesIn(scan, actor) ?? (actor.root === 'AActor' ? unset : true),
      bAlwaysRelevant: actor.base === 'Actor' ? (flagIn(scan, actor, 'bAlwaysRelevant')?.isOn ?? unset) : true,
    },
    usesRpc: (name, kind) => namesByKind.get(kind)?.has(name) ?? false,
  };
}

function functionsUsingRpc(lineage: readonly CodeClass[], kind: RpcSpecifier): Set<string> {
  const rpcs = new Set(
    lineage.flatMap(({ functions }) => functions.flatMap(({ name, rpc }) => (rpc === kind ? name : []))),
  );
  const run = reachedFrom(
    lineage,
    [...rpcs].map((name) => `${name}_Implementation`),
  );
  const callers = lineage
    .flatMap(({ definitions }) => definitions)
    .filter(({ calls }) => [...calls].some((name) => rpcs.has(name)));
  return new Set([...rpcs, ...[...run.keys()].flatMap(({ calls }) => [...calls]), ...callers.map(({ name }) => name)]);
}

interface DutyContext<Found = CodeMember> {
  readonly pairing: Pairing;
  readonly card: Assessment;
  readonly found: Found;
  readonly behaviour: ClassBehaviour;
  readonly about: { readonly member: string };
}

interface UndoneDuty {
  readonly message: Message;
  readonly restsOn: readonly NeedName[];
  readonly asBuilt: readonly Needs[];
  readonly place?: CodeLocation;
}

type DutyChecks<Found> = Partial<Record<DutyId, (subject: DutyContext<Found>) => UndoneDuty | false>>;
type PropertyDutyContext = DutyContext<CodeMember<CodeProperty>>;

const AUDIENCE_NEEDS: readonly NeedName[] = ['kind', 'seenBy'];

function replicationInCode({ pairing, found, behaviour }: PropertyDutyContext): {
  to?: string;
  isUnregistered: boolean;
  place: CodeLocation;
} {
  const replication = replicationOf(pairing.scan, found.holder, found.member);
  const to = receiversOf(replication);
  return {
    to: to === 'everyone' && behaviour.isOnlyRelevantToOwner ? 'owner' : to,
    isUnregistered: replication === 'unregistered',
    place: typeof replication === 'string' ? found.member : replication,
  };
}

/** A Blueprint may set a flag that C++ does not, so a missing one counts only in code that began as the skeleton. */
function flagUndone(
  { behaviour, found, card, about }: DutyContext,
  flag: keyof ClassBehaviour['flags'],
): UndoneDuty | false {
  const isOn = behaviour.flags[flag] ?? !isTagged(found, card.requirement);
  return !isOn && { message: message('code.flag-off', { ...about, flag }), restsOn: AUDIENCE_NEEDS, asBuilt: [] };
}

/** A duty is not reported if the scanner cannot follow its code, such as a replication condition set elsewhere. */
const PROPERTY_CHECKS: DutyChecks<CodeMember<CodeProperty>> = {
  replicate(subject) {
    const { to, isUnregistered, place } = replicationInCode(subject);
    const { about, card } = subject;
    const undone = (
      id: 'code.unregistered' | 'code.unreplicated' | 'code.too-narrow',
      ...asBuilt: Needs[]
    ): UndoneDuty => ({
      message: message(id, about),
      restsOn: AUDIENCE_NEEDS,
      asBuilt,
      place,
    });
    if (isUnregistered) return undone('code.unregistered');
    if (to === 'nobody') return undone('code.unreplicated', { seenBy: 'server' }, { seenBy: 'local' });
    if (to === 'owner' && card.needs.seenBy === 'everyone') return undone('code.too-narrow', { seenBy: 'owner' });
    return flagUndone(subject, 'bReplicates');
  },
  'always-relevant': (subject) => flagUndone(subject, 'bAlwaysRelevant'),
  'owner-only'(subject) {
    const { to, place } = replicationInCode(subject);
    const asBuilt: Needs[] = [{ seenBy: 'everyone' }];
    return (
      to === 'everyone' && {
        message: message('code.not-owner-only', subject.about),
        restsOn: AUDIENCE_NEEDS,
        asBuilt,
        place,
      }
    );
  },
  'keep-unreplicated'(subject) {
    const { to, isUnregistered, place } = replicationInCode(subject);
    // A PlayerController reaches only its own player, whatever the condition on a value.
    const isOwnerOnly = to === 'owner' || subject.card.holder?.facts.existsOn === 'serverAndOwner';
    const asBuilt: Needs[] = [{ seenBy: isOwnerOnly ? 'owner' : 'everyone' }];
    const isSent = isUnregistered || to === 'owner' || to === 'everyone';
    return (
      isSent && { message: message('code.secret-replicated', subject.about), restsOn: AUDIENCE_NEEDS, asBuilt, place }
    );
  },
  'copy-properties': ({ found, behaviour, about, card }) =>
    !behaviour.copied.has(found.member.name) && {
      message: message(found.holder.asset ? 'code.not-copied.blueprint' : 'code.not-copied', about),
      restsOn: card.needs.reconnect ? ['reconnect'] : ['lasts'],
      asBuilt: [{ reconnect: false, lasts: card.needs.lasts === 'body' ? 'body' : 'match' }],
    },
  'clear-in-reset': ({ found, behaviour, about }) =>
    behaviour.copied.has(found.member.name) &&
    !behaviour.reset.has(found.member.name) && {
      message: message(found.holder.asset ? 'code.not-reset.blueprint' : 'code.not-reset', about),
      restsOn: ['reconnect', 'lasts'],
      asBuilt: [{ lasts: 'travel' }],
    },
};

const FUNCTION_CHECKS: DutyChecks<CodeMember> = {
  multicast: ({ card, found, behaviour, about }) =>
    card.holder !== undefined &&
    isReplicated(card.holder.facts) &&
    !behaviour.usesRpc(found.member.name, 'NetMulticast') && {
      message: message('code.not-rpc', { ...about, kind: 'NetMulticast' }),
      restsOn: AUDIENCE_NEEDS,
      asBuilt: behaviour.usesRpc(found.member.name, 'Client') ? [{ seenBy: 'owner' }] : [],
    },
  'client-rpc': ({ card, found, behaviour, about }) =>
    card.holder?.facts.clientOwned === true &&
    card.needs.seenBy === 'owner' &&
    !behaviour.usesRpc(found.member.name, 'Client') && {
      message: message('code.not-rpc', { ...about, kind: 'Client' }),
      restsOn: AUDIENCE_NEEDS,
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
export function compareDuties(
  pairing: Pairing,
  card: Assessment,
  found: CodeMember,
  behaviour: ClassBehaviour,
): Comparison {
  const subject = { pairing, card, behaviour, about: { member: qualifiedName(found) } };
  const duties = dutiesOf(pairing.project, card.requirement.id);
  const count = duties.filter(({ id }) => !(id in (isProperty(found) ? PROPERTY_CHECKS : FUNCTION_CHECKS))).length;
  const drift = duties.flatMap(({ id: duty, message: advice }): Drift[] => {
    const undone = isProperty(found)
      ? PROPERTY_CHECKS[duty]?.({ ...subject, found })
      : FUNCTION_CHECKS[duty]?.({ ...subject, found });
    if (!undone) return [];
    const isFlagOff = undone.message.id === 'code.flag-off' && duty === 'replicate';
    const step = isFlagOff ? message('blueprint.replicates') : blueprintStepOf(duty);
    const reason = found.holder.asset && step ? { ...message('blueprint.to-match'), followedBy: step } : advice;
    const { restsOn, place = found.member, ...rest } = undone;
    const severity = restsOn.every((need) => card.certainty[need] === 'set') ? 'error' : 'warning';
    return [{ rule: 'code-duty-undone', severity, card: card.requirement, duty, reason, place, ...rest }];
  });
  return { drift, notCompared: count > 0 ? [message('code.not-compared.duties', { count })] : [] };
}
