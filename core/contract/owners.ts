import type { RequirementChange } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { classOf } from '../project/classes';

type WithClasses = Pick<Project, 'classes'>;

/** A card's assignee is its own, or else that of its class. It is empty if there is none. */
export function ownerOf(project: WithClasses, requirement: Requirement): string {
  return requirement.owner || classOf(project, requirement)?.owner || '';
}

/** Assigns a card. An assignee equal to that of the class is not stored, so the card keeps following its class. */
export function ownerChange(project: WithClasses, requirement: Requirement, owner: string): RequirementChange {
  const isInherited = owner === '' || owner === classOf(project, requirement)?.owner;
  return { id: requirement.id, owner: isInherited ? null : owner };
}
