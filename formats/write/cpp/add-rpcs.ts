import { groupBy } from '../../../core/collections';
import { isOwnRequest } from '../../../core/unreal/duties';
import { isServerOnly } from '../../../core/unreal/facts';
import { crossesNothing, linkEnd, needsOwner } from '../../../core/unreal/link-ends';
import type { Translator } from '../../../messages/translator';
import type { Project } from '../../../schemas/project';
import type { ClassDraft, EntryPoint, PlannedCard } from './class-draft';
import { comment } from './cpp-text';

export type WrittenCard = PlannedCard & { readonly entry: EntryPoint };

interface PlannedRpc {
  readonly kind: 'Server' | 'Client';
  readonly target: WrittenCard;
  readonly host: ClassDraft | undefined;
  readonly caller?: WrittenCard;
}

/** Returns the RPCs that a card's own duties require. */
function rpcsForDuties(card: WrittenCard, controller: ClassDraft | undefined): PlannedRpc[] {
  const { duties, needs, draft, entry } = card;
  if (duties.has('request-via-controller')) return [{ kind: 'Server', target: card, host: controller }];
  if (duties.has('server-rpc') && isOwnRequest(needs, draft.facts))
    return [{ kind: 'Server', target: card, host: draft }];
  return duties.has('client-rpc') && !entry.isRpc ? [{ kind: 'Client', target: card, host: controller }] : [];
}

/**
 * A link that crosses the network needs an RPC on a class that the client owns. That is either end's class, or else the
 * PlayerController.
 */
function rpcsForLinks(
  { links }: Project,
  cards: ReadonlyMap<string, WrittenCard>,
  controller: ClassDraft | undefined,
): PlannedRpc[] {
  return links.flatMap((link): PlannedRpc[] => {
    const [caller, target] = [cards.get(link.from), cards.get(link.to)];
    if (!caller || !target || link.kind === 'reads') return [];
    const [from, to] = [linkEnd(caller.needs, caller.draft.facts), linkEnd(target.needs, target.draft.facts)];
    if (crossesNothing({ from, to })) return [];
    const host = [target.draft, caller.draft].find(({ facts }) => facts.clientOwned) ?? controller;
    if (needsOwner({ kind: link.kind, from, to })) return [{ kind: 'Server', target, host, caller }];
    const isPushed = from.side === 'server' && to.side === 'client' && !isServerOnly(to.facts) && !target.entry.isRpc;
    return isPushed ? [{ kind: 'Client', target, host, caller }] : [];
  });
}

/** Adds the RPCs that duties and links require. Requests for the same target on the same host class share one RPC. */
export function addRpcs(
  project: Project,
  cards: ReadonlyMap<string, WrittenCard>,
  controller: ClassDraft | undefined,
  t: Translator,
): void {
  if (project.game.net === 'standalone') return;
  const ofDuties = [...cards.values()].flatMap((card) => rpcsForDuties(card, controller));
  const wanted = [...ofDuties, ...rpcsForLinks(project, cards, controller)];
  const grouped = groupBy(wanted, ({ kind, host, target }) => `${kind} ${host?.name} ${target.requirement.id}`);
  for (const calls of grouped.values()) {
    const callers = new Set(calls.flatMap(({ caller }) => caller?.requirement.id ?? []));
    if (calls[0]) addRpc(calls[0], [...callers], t);
  }
}

function addRpc({ kind, target, host }: PlannedRpc, callers: readonly string[], t: Translator): void {
  if (!host) return;
  const { entry, draft, requirement, title, category } = target;
  const isSameClass = host === draft;
  const todo = [
    ...(kind === 'Server' ? [t('code.cpp.check-request')] : []),
    ...(isSameClass ? [] : [t('code.cpp.pass-on', { className: draft.name, id: requirement.id })]),
  ];
  const types = entry.parameters.map(([, type]) => type);
  for (const pointee of types.flatMap(({ pointees }) => pointees)) host.pointees.add(pointee);
  const forBlueprints = types.every(({ isForBlueprints }) => isForBlueprints) ? ['BlueprintCallable', category] : [];
  host.addFunction({
    name: host.claim(`${kind}${entry.name}`, `${kind}${kind === 'Server' ? 'Request' : 'Receive'}${entry.name}`),
    parameters: entry.parameters.map(([name, type]) => `${type.parameterType} ${host.local(name)}`).join(', '),
    above: comment([
      t(`code.cpp.rpc.${kind}`, { title }),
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
