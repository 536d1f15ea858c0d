import { groupBy } from '../../../core/collections';
import { rosterClass } from '../../../core/project/roster';
import { classOnMaps } from '../../../core/rules/suggestion';
import { isOwnRequest } from '../../../core/unreal/duties';
import { isServerOnly } from '../../../core/unreal/facts';
import { crossesNothing, linkEnd, needsOwner } from '../../../core/unreal/link-ends';
import type { Translator } from '../../../messages/translator';
import type { Project } from '../../../schemas/project';
import type { ClassDraft, Drafts, PlannedCard, WrittenCard } from './class-draft';
import { taggedText } from './class-draft';
import { comment } from './cpp-text';

interface PlannedRpc {
  readonly kind: 'Server' | 'Client';
  readonly target: WrittenCard;
  readonly host: ClassDraft | undefined;
  readonly caller?: PlannedCard;
}

/** Finds the PlayerController of the maps that these cards are on. */
type ControllerFor = (...cards: PlannedCard[]) => ClassDraft | undefined;

/** Returns the RPCs that a card's own duties require. */
function rpcsForDuties(card: WrittenCard, controllerFor: ControllerFor): PlannedRpc[] {
  const { duties, needs, draft, entry } = card;
  const controller = controllerFor(card);
  if (duties.has('request-via-controller')) return [{ kind: 'Server', target: card, host: controller }];
  if (duties.has('server-rpc') && isOwnRequest(needs, draft.facts))
    return [{ kind: 'Server', target: card, host: draft.sendsRpcs ? draft : controller }];
  return duties.has('client-rpc') && !entry.isRpc ? [{ kind: 'Client', target: card, host: controller }] : [];
}

/**
 * A link that crosses the network needs an RPC on a class that the client owns. That is either end's class, or else the
 * PlayerController.
 */
function rpcsForLinks(
  { links }: Project,
  cards: ReadonlyMap<string, WrittenCard>,
  callers: ReadonlyMap<string, PlannedCard>,
  controllerFor: ControllerFor,
): PlannedRpc[] {
  return links.flatMap((link): PlannedRpc[] => {
    const [caller, target] = [cards.get(link.from) ?? callers.get(link.from), cards.get(link.to)];
    if (!caller || !target || link.kind === 'reads') return [];
    const [from, to] = [linkEnd(caller.needs, caller.draft.facts), linkEnd(target.needs, target.draft.facts)];
    if (crossesNothing({ from, to })) return [];
    if ([caller, target].some(({ draft }) => draft.specialty === 'ability')) return [];
    // A client owns nothing of another player's.
    const ends = link.otherPlayer && from.side === 'client' ? [caller.draft] : [target.draft, caller.draft];
    const host = ends.find(({ facts, sendsRpcs }) => facts.clientOwned && sendsRpcs) ?? controllerFor(target, caller);
    if (needsOwner({ kind: link.kind, from, to })) return [{ kind: 'Server', target, host, caller }];
    const isPushed = from.side === 'server' && to.side === 'client' && !isServerOnly(to.facts) && !target.entry.isRpc;
    return isPushed ? [{ kind: 'Client', target, host, caller }] : [];
  });
}

/** Adds the RPCs that duties and links require. Requests for the same target on the same host class share one RPC. */
export function addRpcs(
  project: Project,
  cards: ReadonlyMap<string, WrittenCard>,
  drafts: Drafts,
  t: Translator,
): void {
  const controllerFor: ControllerFor = (...near) => {
    const maps = near.map(({ holder }) => holder?.maps ?? []).find(({ length }) => length > 0);
    const controller = classOnMaps(project, 'PlayerController', maps) ?? rosterClass(project, 'PlayerControllerClass');
    return controller && drafts.get(controller);
  };
  const placed = new Map(
    [...drafts.values()].flatMap((draft) => draft.cards.map((each) => [each.requirement.id, each])),
  );
  const ofDuties = [...cards.values()].flatMap((card) => rpcsForDuties(card, controllerFor));
  const wanted = [...ofDuties, ...rpcsForLinks(project, cards, placed, controllerFor)].filter(
    ({ target: { holder, entry } }) =>
      holder?.game.net !== 'standalone' && entry.parameters.every(([, { text }]) => !/^T(?:Map|Set)</.test(text)),
  );
  const grouped = groupBy(
    wanted,
    ({ kind, host, target }) => `${kind} ${host?.name} ${target.draft.name} ${target.entry.name}`,
  );
  for (const calls of grouped.values()) {
    const callers = new Set(calls.flatMap(({ caller }) => caller?.requirement.id ?? []));
    if (calls[0]) addRpc(calls[0], [...callers], t);
  }
}

function addRpc({ kind, target, host }: PlannedRpc, callers: readonly string[], t: Translator): void {
  if (!host) return;
  const { entry, draft, requirement, category } = target;
  const isSameClass = host === draft;
  const todo = [
    ...(kind === 'Server' ? [t('code.cpp.check-request')] : []),
    ...(isSameClass ? [] : [t('code.cpp.pass-on', { className: draft.name, id: requirement.id })]),
  ];
  const types = entry.parameters.map(([, type]) => type);
  for (const pointee of types.flatMap(({ pointees }) => pointees)) host.pointees.add(pointee);
  const forBlueprints = types.every(({ isForBlueprints }) => isForBlueprints) ? ['BlueprintCallable', category] : [];
  // There may be many of an Actor, so a request that another class carries must say which one it means.
  const needsTarget = kind === 'Server' && !isSameClass && draft.projectClass.base === 'Actor';
  if (needsTarget) host.pointees.add(draft.name);
  const parameters = [
    ...(needsTarget ? [`${draft.name}* ${host.local('RequestedActor')}`] : []),
    ...entry.parameters.map(([name, type]) => `${type.parameterType} ${host.local(name)}`),
  ].join(', ');
  const name = host.claim(`${kind}${entry.name}`, `${kind}${kind === 'Server' ? 'Request' : 'Receive'}${entry.name}`);
  host.carriers.push({ kind, name, parameters, target: requirement, callers });
  host.addFunction({
    name,
    parameters,
    above: comment([
      t(`code.cpp.rpc.${kind}`, { title: taggedText(requirement) }),
      ...(callers.length > 0 ? [t('code.cpp.called-by', { callers })] : []),
    ]),
    specifiers: [kind, 'Reliable', ...forBlueprints],
    body: [
      ...(todo.length > 0
        ? comment(
            todo.map((each) => `TODO: ${each}`),
            '/*',
          )
        : []),
      ...(isSameClass ? [entry.statement] : []),
    ],
  });
}
