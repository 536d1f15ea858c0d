import type { Base } from '../../schemas/base';
import type { Needs } from '../../schemas/needs';
import type { Requirement } from '../../schemas/requirement';
import { statedValueOf } from '../contract/cpp-value';
import { wordsOfSymbol } from '../naming/plain-name';
import { capitalise } from '../text';
import { FACTS, isBody, isReplicated, isServerOnly, isUi } from '../unreal/facts';
import { initialValueIn, isSwitchedOn, namesCopiedBy } from './class-setup';
import type { CodeMember } from './drift/drift';
import { isOnlineGame } from './engine-classes';
import { isDeadFlag } from './findings/dead-flags';
import { receiversOf, replicationOf } from './replication';
import {
  type CodeClass,
  type CodeFunction,
  type CodeProperty,
  lineageOf,
  type RpcSpecifier,
  reachedFrom,
  type Scan,
} from './scan';

type UnplacedCard = Omit<Requirement, 'id' | 'placedIn'>;

const LONGEST_COMMENT = 160;
const RPC_NEEDS: Readonly<Record<RpcSpecifier, Needs>> = {
  Server: { kind: 'action', changedBy: 'client' },
  Client: { kind: 'event', seenBy: 'owner' },
  NetMulticast: { kind: 'event', seenBy: 'everyone' },
};

/** The member's name as words, then its comment if that is prose. A comment that Septet generated is used unchanged. */
function textOf(name: string, comment = ''): string {
  const own = /^R-\d+: (.+)/.exec(comment)?.[1];
  if (own) return own;
  const words = capitalise(wordsOfSymbol(name));
  const sentence = comment.split(/(?<=[.。])\s/)[0] ?? '';
  const isProse = /^[\p{L}\d]/u.test(sentence) && !/[;{}\ufffd]|UPROPERTY|UFUNCTION/.test(sentence);
  const addsDetail = isProse && sentence.length <= LONGEST_COMMENT && sentence.toLowerCase() !== words.toLowerCase();
  return addsDetail ? `${words}: ${sentence}` : words;
}

const ON_POSSESSION = ['PossessedBy', 'OnRep_PlayerState', 'OnRep_Controller'];
const ON_SPAWN_OR_TICK = ['PostInitializeComponents', 'BeginPlay', 'Tick', 'TickComponent'];

/** Whether each new body gets the value again: from its player when possessed, or by working it out for itself. */
function isRenewed(scan: Scan, holder: CodeClass, name: string): boolean {
  const lineage = lineageOf(scan, holder);
  const writers = holder.definitions.filter((each) => each.name !== holder.name && each.writes.has(name));
  const [possessed, automatic] = [reachedFrom(lineage, ON_POSSESSION), reachedFrom(lineage, ON_SPAWN_OR_TICK)];
  return (
    writers.some((each) => possessed.has(each)) || (writers.length > 0 && writers.every((each) => automatic.has(each)))
  );
}

/** Nothing but its flag sends a Blueprint's variable, so without one each machine has a value of its own. */
function needsOfUnsent(scan: Scan, { base = 'Actor' }: CodeClass): Needs {
  if (isUi(FACTS[base])) return { kind: 'display', seenBy: 'local' };
  if (isServerOnly(FACTS[base])) return { seenBy: 'server' };
  return isOnlineGame(scan) ? { seenBy: 'local' } : {};
}

/**
 * A card for a property, with the needs that the code proves. `about` and `lasts` are mostly left to the guesser, because
 * taking them from the class would make every placement look right. A component replicates like its owning actor.
 */
function cardOfProperty(scan: Scan, holder: CodeClass, member: CodeProperty, actorBase?: Base): UnplacedCard {
  const { name, comment, category, type } = member;
  const needs: Needs = { kind: 'data' };
  const receivers = receiversOf(replicationOf(scan, holder, member));
  if (member.replicated && receivers !== 'nobody' && !isDeadFlag(scan, holder, member)) {
    const isOwnerOnly = actorBase === 'PlayerController' || isSwitchedOn(scan, holder, 'bOnlyRelevantToOwner');
    needs.seenBy = receivers === 'owner' || isOwnerOnly ? 'owner' : 'everyone';
    needs.changedBy = 'server';
  } else if (
    member.editable &&
    !holder.definitions.some((each) => each.name !== holder.name && each.writes.has(name))
  ) {
    needs.changedBy = 'nobody';
  }
  if (holder.asset && !needs.seenBy) Object.assign(needs, needsOfUnsent(scan, holder));
  if (actorBase && isBody(FACTS[actorBase]) && isRenewed(scan, holder, name)) needs.lasts = 'body';
  if (holder.base === 'PlayerState' && namesCopiedBy(scan, holder).has(name)) needs.reconnect = true;
  const initial = initialValueIn(scan, holder, member)?.value;
  const isStated = initial && !/^nullptr$|CreateDefaultSubobject/.test(initial);
  const stated = isStated && { value: statedValueOf(initial) };
  return { text: textOf(name, comment), ...(category && { section: category }), symbol: name, type, ...stated, needs };
}

/** What a function is, as far as its class and the node that starts it tell. */
function needsOfFunction(scan: Scan, holder: CodeClass, member: CodeFunction): Needs | undefined {
  const { rpc, graph } = member;
  if (rpc && !isDeadFlag(scan, holder, member)) return RPC_NEEDS[rpc];
  if (!graph || !holder.base) return undefined;
  const facts = FACTS[holder.base];
  if (graph.kind === 'input' || (isUi(facts) && graph.kind === 'delegate')) return { kind: 'input' };
  if (isUi(facts)) return { kind: 'display', seenBy: 'local' };
  if (isServerOnly(facts)) return { kind: 'rule', seenBy: 'server' };
  const isLocal = !isReplicated(facts) || holder.properties.some(({ notify }) => notify === member.name);
  return isLocal ? { kind: 'action', seenBy: 'local' } : { kind: 'action' };
}

export function cardOfMember(scan: Scan, { holder, member }: CodeMember, actorBase = holder.base): UnplacedCard {
  if ('type' in member) return cardOfProperty(scan, holder, member, actorBase);
  const { name, comment, returns, params } = member;
  return {
    text: textOf(name, comment),
    symbol: name,
    ...(params && { params }),
    type: returns || 'void',
    needs: needsOfFunction(scan, holder, member),
  };
}
