import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { byId } from '../by-id';
import { nextIdAfter } from '../project/ids';
import type { Change } from './edit';
import { patched } from './patched';

export function addRequirements(project: Project, added: readonly Requirement[], after?: string): Project {
  const fresh = added.filter(({ id }) => !project.requirements.has(id));
  if (fresh.length === 0) return project;
  const all = [...project.requirements.values()];
  const position = all.findIndex(({ id }) => id === after) + 1 || all.length;
  const requirements = byId(all.slice(0, position).concat(fresh, all.slice(position)));
  return {
    ...project,
    requirements,
    nextId: nextIdAfter(
      fresh.map(({ id }) => id),
      project.nextId,
    ),
  };
}

export function changeRequirements(project: Project, changes: readonly Change<Requirement>[]): Project {
  let requirements: Map<string, Requirement> | undefined;
  for (const change of changes) {
    const before = (requirements ?? project.requirements).get(change.id);
    const after = before && changed(before, change);
    if (!after || after === before) continue;
    requirements ??= new Map(project.requirements);
    requirements.set(after.id, after);
  }
  return requirements ? { ...project, requirements } : project;
}

/** A team agrees to a wording, a place and its needs; when one of them changes, the agreement is gone. */
function changed(before: Requirement, change: Change<Requirement>): Requirement {
  const after = patched(before, change);
  if (before.status !== 'agreed' || 'status' in change) return after;
  const { text, placedIn, skip, needs } = after;
  const isAsAgreed = patched(before, { text, placedIn, skip, needs }) === before;
  return isAsAgreed ? after : patched(after, { status: undefined });
}

/** The named requirements come first, in this order; the rest follow as they were. */
export function orderRequirements(project: Project, ids: readonly string[]): Project {
  const before = [...project.requirements.values()];
  const requirements = byId(ids.flatMap((id) => project.requirements.get(id) ?? []).concat(before));
  const isSame = [...requirements.values()].every((each, index) => each === before[index]);
  return isSame ? project : { ...project, requirements };
}

export function removeRequirements(project: Project, ids: readonly string[]): Project {
  const requirements = new Map(project.requirements);
  for (const id of ids) requirements.delete(id);
  if (requirements.size === project.requirements.size) return project;
  const remains = (id: string): boolean => requirements.has(id);
  const { links, matchFlow } = project;
  const rest = patched(project, {
    nextId: nextIdAfter(ids, project.nextId),
    links: links.filter(({ from, to }) => remains(from) && remains(to)),
    matchFlow: matchFlow && {
      ...matchFlow,
      transitions: matchFlow.transitions.map((each) => ({ ...each, requirements: each.requirements.filter(remains) })),
    },
  });
  return { ...rest, requirements };
}
