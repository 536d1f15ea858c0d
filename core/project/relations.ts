import type { GameMap } from '../../schemas/maps';
import type { ProjectClass, RosterSlot } from '../../schemas/project-class';
import { type ClassesAndMaps, classById } from './classes';
import { classesOn, mapsOf } from './maps';
import { rosterClass } from './roster';

export type RelationKind = 'spawns' | 'possesses' | 'lists' | 'creates' | 'has' | 'owns';

/** A relation between two classes, which are given by id. */
export interface Relation {
  readonly from: string;
  readonly to: string;
  readonly kind: RelationKind;
}

type Found = ProjectClass | undefined;

/** The relations that the engine makes on a map, or on every map, and those that a person set. */
export function relationsOf(project: ClassesAndMaps, map?: GameMap): Relation[] {
  const maps = map ? [map] : mapsOf(project);
  const classes = classesOn(project, map);
  const relations = [
    ...(maps.length > 0 ? maps : [undefined]).flatMap((each) => engineRelations(project, each)),
    ...classes.flatMap((each) => statedRelations({ classes }, each)),
  ];
  return [...new Map(relations.map((each) => [JSON.stringify(each), each])).values()];
}

function engineRelations(project: ClassesAndMaps, map: GameMap | undefined): Relation[] {
  const mode = classById(project, map?.mode);
  if (map && !mode) return [];
  const slot = (name: RosterSlot): Found => rosterClass(project, name, mode);
  const based = (wanted: ProjectClass['base']): Found[] =>
    classesOn(project, map).filter(({ base }) => base === wanted);
  const controller = slot('PlayerControllerClass');
  return [
    ...relate(mode, 'spawns', [slot('GameStateClass'), controller, slot('DefaultPawnClass'), ...based('GameSession')]),
    ...relate(controller, 'spawns', [slot('PlayerStateClass'), slot('HUDClass'), ...based('PlayerCameraManager')]),
    ...relate(controller, 'possesses', [slot('DefaultPawnClass')]),
    ...relate(slot('GameStateClass'), 'lists', [slot('PlayerStateClass')]),
  ];
}

function statedRelations(project: ClassesAndMaps, projectClass: ProjectClass): Relation[] {
  const { base, possessedBy, ownedBy, attachedTo } = projectClass;
  const from = (id: string | undefined, kind: RelationKind): Relation[] =>
    relate(classById(project, id), kind, [projectClass]);
  return [
    ...from(possessedBy, 'possesses'),
    ...from(ownedBy, 'owns'),
    ...[attachedTo].flat().flatMap((id) => from(id, base === 'UserWidget' ? 'creates' : 'has')),
  ];
}

function relate(from: Found, kind: RelationKind, targets: readonly Found[]): Relation[] {
  return targets.flatMap((to) => (from && to && from !== to ? [{ from: from.id, to: to.id, kind }] : []));
}
