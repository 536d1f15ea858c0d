import type { Project } from '../../schemas/project';
import type { ProjectClass, RosterSlot } from '../../schemas/project-class';
import { classById } from './classes';
import { gameModeOf, rosterClass } from './roster';

export type RelationKind = 'spawns' | 'possesses' | 'lists' | 'creates' | 'has';

/** A relation that the engine creates between two classes, which are given by id. */
export interface Relation {
  readonly from: string;
  readonly to: string;
  readonly kind: RelationKind;
}

type Found = ProjectClass | undefined;

/** The relations that the engine creates among the project's classes. */
export function relationsOf(project: Pick<Project, 'classes'>): Relation[] {
  const slot = (name: RosterSlot): Found => rosterClass(project, name);
  const based = (...bases: ProjectClass['base'][]): Found[] =>
    project.classes.filter(({ base }) => bases.includes(base));
  const mode = gameModeOf(project);
  const controller = slot('PlayerControllerClass');
  return [
    ...relate(mode, 'spawns', [slot('GameStateClass'), controller, slot('DefaultPawnClass'), ...based('GameSession')]),
    ...relate(controller, 'spawns', [slot('PlayerStateClass'), slot('HUDClass'), ...based('PlayerCameraManager')]),
    ...relate(controller, 'possesses', based('Character', 'Pawn')),
    ...relate(slot('GameStateClass'), 'lists', [slot('PlayerStateClass')]),
    ...relate(slot('HUDClass'), 'creates', based('UserWidget')),
    ...based('ActorComponent').flatMap((part) => relate(classById(project, part?.attachedTo), 'has', [part])),
  ];
}

function relate(from: Found, kind: RelationKind, targets: readonly Found[]): Relation[] {
  return targets.flatMap((to) => (from && to && from !== to ? [{ from: from.id, to: to.id, kind }] : []));
}
