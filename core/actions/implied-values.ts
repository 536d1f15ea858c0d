import type { Edit } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { applyEdits } from '../edits/apply-edits';
import { place } from '../edits/place';
import { classById } from '../project/classes';
import { commonAncestor } from '../project/hierarchy';
import { isPlayerBody, sharedBodyOf } from '../project/player-body';
import { acceptImplied, type StateProposal } from '../suggest/implied/implied-state';
import { decide } from '../unreal/decision-tree';

/** The tree says "the player's body". Rage belongs to the one hero whose cards use it, and health to the parent of all. */
export function bodyForValue(project: Project, { needs, uses, holder }: StateProposal): ProjectClass | undefined {
  const { best } = decide(needs, project.game);
  if (holder !== undefined || (best !== 'Character' && best !== 'Pawn')) return undefined;
  const users = uses.flatMap(({ id }) => classById(project, project.requirements.get(id)?.placedIn) ?? []);
  const bodies = users.filter((each) => isPlayerBody(project, each));
  return commonAncestor(project, bodies) ?? sharedBodyOf(project);
}

/** Adds the values, each body's own in that body. */
export function addImpliedValues(project: Project, proposals: readonly StateProposal[]): Edit[] {
  const edits = acceptImplied(project, proposals);
  const added = [...applyEdits(project, edits).requirements.keys()].filter((id) => !project.requirements.has(id));
  const moves = proposals
    .filter(({ holder }) => holder === undefined)
    .flatMap((proposal, at) => {
      const body = bodyForValue(project, proposal);
      return body ? place(added.slice(at, at + 1), body.id) : [];
    });
  return [...edits, ...moves];
}
