import type { GameMap } from '../../schemas/maps';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { groupBy, sortedBy } from '../collections';
import { isAi } from './class-facts';
import type { Classes } from './classes';
import { lineageOf, partsAttachedTo, subtreeOf } from './hierarchy';
import { classesOn } from './maps';

export function isPlayerBody(project: Classes, projectClass: ProjectClass): boolean {
  return ['Character', 'Pawn'].includes(projectClass.base) && !isAi(project, projectClass);
}

/**
 * The class for what is true of every player's body: the parent of the playable heroes, and of a Pawn and a Character the
 * one that the design has made more use of. There is none until one of them is used.
 */
export function sharedBodyOf(project: Project, map?: GameMap): ProjectClass | undefined {
  const cardsIn = groupBy([...project.requirements.values()], ({ placedIn }) => placedIn);
  const isOnlyForPlayers = (each: ProjectClass): boolean =>
    subtreeOf(project, each).every((child) => isPlayerBody(project, child));
  const roots = classesOn(project, map).flatMap((each) => lineageOf(project, each).findLast(isOnlyForPlayers) ?? []);
  const useOf = (root: ProjectClass): number =>
    [...subtreeOf(project, root), ...partsAttachedTo(project, root)].reduce(
      (sum, each) => sum + Number(each !== root) + (cardsIn.get(each.id)?.length ?? 0),
      0,
    );
  return sortedBy([...new Set(roots)], (root) => -useOf(root)).find((root) => useOf(root) > 0);
}
