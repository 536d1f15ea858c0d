import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import type { Facts, Family } from '../framework/facts';
import { classForAnswer, rosterClass } from '../project/roster';

/** Classes that the engine makes and destroys at the same moments. */
export type Role = Exclude<Family, 'Character' | 'AIController' | 'UserWidget' | 'DataAsset' | 'Backend'>;

export function roleOf({ family }: Facts): Role {
  switch (family) {
    case 'Character':
    case 'AIController':
      return 'Pawn';
    case 'UserWidget':
      return 'HUD';
    case 'DataAsset':
    case 'Backend':
      return 'SaveGame';
    default:
      return family;
  }
}

/** The class that the GameMode makes for a role, if the project has one of its own. */
export function classInRole(project: Pick<Project, 'classes'>, role: Role): ProjectClass | undefined {
  return role === 'Pawn' ? rosterClass(project, 'DefaultPawnClass') : classForAnswer(project, role);
}
