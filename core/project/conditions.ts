import type { Game } from '../../schemas/game';
import type { GameMap } from '../../schemas/maps';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { FACTS } from '../unreal/facts';
import { owningActors } from './class-facts';
import { classById } from './classes';
import { isA } from './hierarchy';
import { arrowsOf, gameOn, isOnline, mapsOf, pinnedMapsOf, rosterClassOn, type TravelArrow, withNet } from './maps';
import { isOneMode, isUnderGameModeBase } from './roster';

/** The fields of a project that say what each class means for its cards. */
export const STRUCTURE = ['classes', 'maps', 'travels', 'game'] as const;
export type GameStructure = Pick<Project, (typeof STRUCTURE)[number]>;

/** What a class must cope with, taking the hardest case among the maps that it is on. */
export interface Conditions {
  /** It is online if any of those maps is, and its travel is seamless only if every arrow out of them is. */
  readonly game: Game;
  /** Only AGameMode keeps a dropped player's PlayerState. */
  readonly underModeBase: boolean;
  /** The first arrow that leads to a PlayerState which lacks this class's cards. */
  readonly leftBehindAt?: TravelArrow;
}

/** With no class, or one that is pinned to no map, these are the conditions of the game as a whole. */
export function conditionsOf(project: GameStructure, projectClass?: ProjectClass): Conditions {
  if (isOneMode(project)) return { game: project.game, underModeBase: isUnderGameModeBase(project) };
  const pinned = projectClass ? pinnedMapsOf(project, projectClass) : [];
  const maps = pinned.length > 0 ? pinned : mapsOf(project);
  const online = maps.filter((map) => isOnline(project, map));
  const nets = online.map((map) => gameOn(project, map).net);
  const net = nets.includes('dedicated') ? 'dedicated' : (nets[0] ?? 'standalone');
  const arrows = arrowsToSurvive(project, projectClass);
  const isSeamless = project.travels?.length
    ? arrows.every(({ kind }) => kind === 'seamless')
    : project.game.travel === 'seamless';
  const deciding = online.length > 0 ? online : maps;
  const isBase = ({ mode }: GameMap): boolean => classById(project, mode)?.base !== 'GameMode';
  return {
    game: { ...withNet(project.game, net), travel: isSeamless ? 'seamless' : 'hard' },
    // A class that no map names is not known to be on any one of them.
    underModeBase: pinned.length > 0 ? deciding.some(isBase) : deciding.every(isBase),
    leftBehindAt: projectClass && arrows.find((arrow) => isLeftBehind(project, projectClass, arrow)),
  };
}

/** How a GameMode leaves its maps. It is undefined if the project has arrows and none starts there. */
export function travelOf(project: GameStructure, mode: ProjectClass): Game['travel'] | undefined {
  if (!project.travels?.length) return project.game.travel;
  const kinds = arrowsOf(project).flatMap(({ from, kind, leavesMatch }) =>
    from.mode === mode.id && !leavesMatch ? kind : [],
  );
  return kinds.includes('seamless') ? 'seamless' : kinds[0];
}

/** The arrows that lead out of a class's maps, other than those that leave the match. */
export function arrowsToSurvive(project: GameStructure, projectClass?: ProjectClass): TravelArrow[] {
  const pinned = projectClass ? pinnedMapsOf(project, projectClass) : [];
  const online = mapsOf(project).filter((map) => isOnline(project, map));
  const maps = [pinned, online].find((each) => each.length > 0) ?? mapsOf(project);
  return arrowsOf(project).filter(({ from, leavesMatch }) => !leavesMatch && maps.some(({ id }) => id === from.id));
}

/** Whether a class's cards are in the PlayerState before an arrow, and not in the one after it. */
export function isLeftBehind(project: GameStructure, projectClass: ProjectClass, { from, to }: TravelArrow): boolean {
  const owners = owningActors(project, projectClass).filter(({ base }) => FACTS[base].family === 'PlayerState');
  const holds = (map: GameMap): boolean =>
    owners.some(({ id }) => isA(project, rosterClassOn(project, map, 'PlayerStateClass'), id));
  return holds(from) && !holds(to);
}
