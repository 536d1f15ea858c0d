import type { RequirementChange } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { classOf } from '../project/classes';
import { mainCardOf } from '../project/requirements';

/** A card's assignee is its own, or else that of its class. It is empty if there is none. */
export function ownerOf(project: Project, requirement: Requirement): string {
  return requirement.owner || classOf(project, mainCardOf(project, requirement))?.owner || '';
}

/** Assigns a card. An assignee equal to that of the class is not stored, so the card keeps following its class. */
export function ownerChange(project: Project, requirement: Requirement, owner: string): RequirementChange {
  const isInherited = owner === '' || owner === classOf(project, mainCardOf(project, requirement))?.owner;
  return { id: requirement.id, owner: isInherited ? null : owner };
}
