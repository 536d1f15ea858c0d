import type { Game } from '../../schemas/game';
import type { GameMap } from '../../schemas/maps';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { classById } from '../project/classes';
import { arrowsOf, gameOn, mapsOf, rosterClassOn } from '../project/maps';
import { classInRole, isOneMode, isUnderGameModeBase } from '../project/roster';
import type { ControllerCase, Role } from '../unreal/engine-steps';
import { canHappen, isTravel, type Scenario, type ScenarioStep, stepsOf } from './scenarios';

export type SimulatedProject = Pick<Project, 'classes' | 'maps' | 'travels' | 'game'>;

/** A scenario as it happens on one map, or along one arrow. */
export interface Situation {
  readonly scenario: Scenario;
  /** Where it starts. A project without a GameMode has no map. */
  readonly map?: GameMap;
  /** Where the arrow leads. A project that draws no arrows is taken to travel to a map like the one that it leaves. */
  readonly to?: GameMap;
  readonly game: Game;
  /** This is about the GameMode that receives the player, which on an arrow is the next map's. */
  readonly underGameModeBase: boolean;
  /** Why its bad outcomes are no failures, if they are not. */
  readonly uncounted?: 'what-if' | 'leaves-match';
}

export const counts = ({ uncounted }: Situation): boolean => uncounted === undefined;

/** A map that names no GameMode gets the engine's, which is a GameModeBase. */
function hasGameModeBase(project: SimulatedProject, map: GameMap | undefined): boolean {
  return isOneMode(project) ? isUnderGameModeBase(project) : classById(project, map?.mode)?.base !== 'GameMode';
}

/** Every map on which a scenario can happen, or for travel every arrow of its kind. */
export function situationsOf(project: SimulatedProject, scenario: Scenario): Situation[] {
  const on = (map: GameMap | undefined, to?: GameMap, uncounted?: Situation['uncounted']): Situation => ({
    scenario,
    map,
    to,
    game: gameOn(project, map),
    underGameModeBase: hasGameModeBase(project, to ?? map),
    uncounted,
  });
  const isPlayed = (kind: Game['travel']): boolean => scenario === `${kind}-travel`;
  const arrows = isTravel(scenario) && !isOneMode(project) ? arrowsOf(project) : [];
  if (arrows.length === 0) {
    const maps = mapsOf(project);
    const uncounted = isTravel(scenario) && !isPlayed(project.game.travel) ? 'what-if' : undefined;
    return (maps.length > 0 ? maps : [undefined])
      .map((map) => on(map, undefined, uncounted))
      .filter(({ game }) => canHappen(scenario, game));
  }
  const isUsed = arrows.some(({ kind, leavesMatch }) => isPlayed(kind) && !leavesMatch);
  return arrows.flatMap(({ from, to, kind, leavesMatch }) => {
    if (isPlayed(kind)) return on(from, to, leavesMatch ? 'leaves-match' : undefined);
    return isUsed || leavesMatch ? [] : on(from, to, 'what-if');
  });
}

/** The situations that a card's one outcome is taken from: those of the whole game, or those that start on one map. */
export function reportedSituations(project: SimulatedProject, scenario: Scenario, map?: GameMap): Situation[] {
  return situationsOf(project, scenario).filter(
    (each) => each.uncounted !== 'leaves-match' && (!map || each.map?.id === map.id),
  );
}

/** Whether this is a kind of travel that none of these situations really uses. */
export function isWhatIf(scenario: Scenario, situations: readonly Situation[]): boolean {
  return isTravel(scenario) && !situations.some(counts);
}

/** Whether the next map names the same PlayerController class. Only an arrow can say. */
export function controllerCaseOf(project: SimulatedProject, { map, to }: Situation): ControllerCase | undefined {
  if (!map || !to) return undefined;
  const [before, after] = [map, to].map((each) => rosterClassOn(project, each, 'PlayerControllerClass'));
  return before === after ? 'same' : 'other';
}

/** The engine's steps in a situation. `assumed` is used where no arrow decides the controller's class. */
export function stepsIn(
  project: SimulatedProject,
  situation: Situation,
  assumed: ControllerCase = 'other',
): readonly ScenarioStep[] {
  const { scenario, underGameModeBase } = situation;
  return stepsOf(scenario, { underGameModeBase, controller: controllerCaseOf(project, situation) ?? assumed });
}

/** The project's class for a role on a map. There is none where the engine's own is used. */
export function classInRoleOn(
  project: SimulatedProject,
  map: GameMap | undefined,
  role: Role,
): ProjectClass | undefined {
  const mode = classById(project, map?.mode);
  return map && !mode ? undefined : classInRole(project, role, mode);
}

/** An arrow's name, or else the map's. */
export function nameOfSituation({ map, to }: Situation): string {
  return [map, to].flatMap((each) => each?.name ?? []).join(' → ');
}
