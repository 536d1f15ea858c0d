import { dequal } from 'dequal';
import { message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import type { RequirementChange } from '../../schemas/edit';
import type { MatchFlow } from '../../schemas/game';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { byId, idsOf, patched } from '../collections';
import { withoutMark } from '../project/assistant-marks';
import { nextIdAfter } from '../project/ids';
import { detailsOf, withoutOwnPlace } from '../project/requirements';
import { applyMarkedChange } from './change';
import { followingText } from './derived-fields';
import { assertKnown, assertNew, missing } from './id-checks';

function assertReferences(project: Project, cards: readonly (Requirement | RequirementChange)[]): void {
  const [classIds, documentIds] = [idsOf(project.classes), idsOf(project.documents)];
  for (const { placedIn, source } of cards) {
    assertKnown('class', classIds, [placedIn]);
    assertKnown('document', documentIds, [source?.document]);
  }
}

/** A detail belongs to a card that exists and is no detail itself. */
function assertDetails(
  requirements: Project['requirements'],
  edited: readonly (Requirement | RequirementChange)[],
): void {
  if (!edited.some(({ partOf }) => partOf)) return;
  for (const { id, partOf } of requirements.values()) {
    assertKnown('card', requirements, [partOf]);
    if (partOf && requirements.get(partOf)?.partOf)
      throw new UserError(message('edit.detail-of-detail', { id, partOf }));
  }
}

export function addRequirements(project: Project, added: readonly Requirement[], after?: string): Project {
  assertNew('card', project.requirements, added);
  assertKnown('card', project.requirements, [after]);
  assertReferences(project, added);
  if (added.length === 0) return project;
  const all = [...project.requirements.values()];
  const position = all.findIndex(({ id }) => id === after) + 1 || all.length;
  const requirements = byId(all.slice(0, position).concat(added.map(withoutOwnPlace), all.slice(position)));
  assertDetails(requirements, added);
  return { ...project, requirements, nextId: nextIdAfter(idsOf(added), project.nextId) };
}

const movesCard = ({ placedIn, skip }: RequirementChange): boolean => placedIn !== undefined || skip !== undefined;

export function changeRequirements(project: Project, changes: readonly RequirementChange[]): Project {
  assertReferences(project, changes);
  let requirements: Map<string, Requirement> | undefined;
  const moved = new Set(changes.filter(movesCard).map(({ id }) => id));
  for (const change of changes) {
    const before = (requirements ?? project.requirements).get(change.id);
    if (!before) throw missing('card', change.id);
    // A detail that is moved without its card becomes a card of its own.
    const isDetached = moved.has(before.id) && !change.partOf && !moved.has(before.partOf ?? '');
    const after = changeRequirement(before, isDetached ? { ...change, partOf: null } : change);
    if (after === before) continue;
    requirements ??= new Map(project.requirements);
    requirements.set(after.id, after);
  }
  if (!requirements) return project;
  assertDetails(requirements, changes);
  return { ...project, requirements };
}

/** A team agrees to a wording, a place and needs. Changing one ends the agreement, unless the change sets a status. */
function changeRequirement(before: Requirement, change: RequirementChange): Requirement {
  const marked = withoutOwnPlace(applyMarkedChange(before, change));
  const changed = change.status === 'agreed' ? withoutMark(marked) : marked;
  const after = change.derived === undefined ? followingText(before, changed) : changed;
  const endsAgreement = before.status === 'agreed' && change.status === undefined && !isAsAgreed(after, before);
  return endsAgreement ? patched(after, { status: undefined }) : after;
}

/** The named requirements come first, in this order; the rest follow as they were. */
export function orderRequirements(project: Project, ids: readonly string[]): Project {
  assertKnown('card', project.requirements, ids);
  const before = [...project.requirements.values()];
  const requirements = byId(ids.flatMap((id) => project.requirements.get(id) ?? []).concat(before));
  const isSame = [...requirements.values()].every((each, index) => each === before[index]);
  return isSame ? project : { ...project, requirements };
}

/** Their links go with them, match transitions no longer name them, and their details take their place. */
export function removeRequirements(project: Project, ids: readonly string[]): Project {
  assertKnown('card', project.requirements, ids);
  if (ids.length === 0) return project;
  const requirements = new Map(project.requirements);
  for (const id of ids) requirements.delete(id);
  for (const { id, placedIn, skip } of ids.flatMap((each) => project.requirements.get(each) ?? [])) {
    for (const detail of detailsOf(project, id).filter((each) => requirements.has(each.id))) {
      requirements.set(detail.id, patched(detail, { partOf: undefined, placedIn, skip }));
    }
  }
  const remains = (id: string): boolean => requirements.has(id);
  const { links, matchFlow, classes } = project;
  const pruned = (flow: MatchFlow): MatchFlow => ({
    ...flow,
    transitions: flow.transitions.map((each) => ({ ...each, requirements: each.requirements.filter(remains) })),
  });
  const rest = patched(project, {
    nextId: nextIdAfter(ids, project.nextId),
    links: links.filter(({ from, to }) => remains(from) && remains(to)),
    matchFlow: matchFlow && pruned(matchFlow),
    ...(classes.some((each) => each.matchFlow) && {
      classes: classes.map((each) => patched(each, { matchFlow: each.matchFlow && pruned(each.matchFlow) })),
    }),
  });
  return { ...rest, requirements };
}

const agreedPart = ({ text, placedIn, partOf, skip, needs }: Requirement): unknown[] => [
  text,
  placedIn,
  partOf,
  skip,
  needs,
];

/** Whether a card has the wording, the place and the needs of a version that the team agreed to. */
export function isAsAgreed(card: Requirement, version: Requirement | undefined): boolean {
  return version?.status === 'agreed' && dequal(agreedPart(card), agreedPart(version));
}
