import { dequal } from 'dequal';
import type { RequirementChange } from '../../schemas/edit';
import type { MatchFlow } from '../../schemas/game';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { byId, idsOf, patched } from '../collections';
import { nextIdAfter } from '../project/ids';
import { applyChange } from './change';
import { followingText } from './derived-fields';
import { assertKnown, assertNew, missing } from './id-checks';

function assertReferences(project: Project, cards: readonly (Requirement | RequirementChange)[]): void {
  const [classIds, documentIds] = [idsOf(project.classes), idsOf(project.documents)];
  for (const { placedIn, source } of cards) {
    assertKnown('class', classIds, [placedIn]);
    assertKnown('document', documentIds, [source?.document]);
  }
}

export function addRequirements(project: Project, added: readonly Requirement[], after?: string): Project {
  assertNew('card', project.requirements, added);
  assertKnown('card', project.requirements, [after]);
  assertReferences(project, added);
  if (added.length === 0) return project;
  const all = [...project.requirements.values()];
  const position = all.findIndex(({ id }) => id === after) + 1 || all.length;
  const requirements = byId(all.slice(0, position).concat(added, all.slice(position)));
  return { ...project, requirements, nextId: nextIdAfter(idsOf(added), project.nextId) };
}

export function changeRequirements(project: Project, changes: readonly RequirementChange[]): Project {
  assertReferences(project, changes);
  let requirements: Map<string, Requirement> | undefined;
  for (const change of changes) {
    const before = (requirements ?? project.requirements).get(change.id);
    if (!before) throw missing('card', change.id);
    const after = changeRequirement(before, change);
    if (after === before) continue;
    requirements ??= new Map(project.requirements);
    requirements.set(after.id, after);
  }
  return requirements ? { ...project, requirements } : project;
}

/** A team agrees to a wording, a place and needs. Changing one ends the agreement, unless the change sets a status. */
function changeRequirement(before: Requirement, change: RequirementChange): Requirement {
  const changed = applyChange(before, change);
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

/** Their links go with them, and match transitions no longer name them. */
export function removeRequirements(project: Project, ids: readonly string[]): Project {
  assertKnown('card', project.requirements, ids);
  if (ids.length === 0) return project;
  const requirements = new Map(project.requirements);
  for (const id of ids) requirements.delete(id);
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

const agreedPart = ({ text, placedIn, skip, needs }: Requirement): unknown[] => [text, placedIn, skip, needs];

/** Whether a card has the wording, the place and the needs of a version that the team agreed to. */
export function isAsAgreed(card: Requirement, version: Requirement | undefined): boolean {
  return version?.status === 'agreed' && dequal(agreedPart(card), agreedPart(version));
}
