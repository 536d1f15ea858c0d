import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import type { Change } from '../edits/edit';
import { classOf } from '../project/classes';

type Classes = Pick<Project, 'classes'>;

/** Who answers for a card: its own owner, else its class's. Empty if nobody does. */
export function ownerOf(project: Classes, requirement: Requirement): string {
  return requirement.owner || classOf(project, requirement)?.owner || '';
}

/** Gives a card to an owner. Its class's owner is not stored on it, so that it goes on following the class. */
export function ownerChange(project: Classes, requirement: Requirement, owner: string): Change<Requirement> {
  const isInherited = owner === '' || owner === classOf(project, requirement)?.owner;
  return { id: requirement.id, owner: isInherited ? undefined : owner };
}
