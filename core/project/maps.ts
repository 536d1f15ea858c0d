import type { Game, MatchFlow, NetMode } from '../../schemas/game';
import type { GameMap, Travel } from '../../schemas/maps';
import type { Project } from '../../schemas/project';
import { type ProjectClass, ROSTER_SLOTS, type RosterSlot } from '../../schemas/project-class';
import { memoize, memoizeBy } from '../memoize';
import { type ClassesAndMaps, classById } from './classes';
import { attachmentsOf, childrenOf, inherited } from './hierarchy';
import { gameModeOf, gameModesInUse, isOneMode, rosterClass } from './roster';

/** The maps that a project lists. If it lists none, each GameMode stands for a map with its own id and name. */
export function mapsOf({ classes, maps }: ClassesAndMaps): readonly GameMap[] {
  return maps?.length ? maps : impliedMaps(classes);
}

const impliedMaps = memoize((classes: Project['classes']) =>
  gameModesInUse({ classes }).map(({ id, name }): GameMap => ({ id, name, mode: id })),
);

export function mapById(project: ClassesAndMaps, id: string | undefined): GameMap | undefined {
  return mapsOf(project).find((each) => each.id === id);
}

/** The map where the game is played, which is shown until a person chooses another. */
export function mainMapOf(project: ClassesAndMaps): GameMap | undefined {
  const mainMode = gameModeOf(project)?.id;
  return mapsOf(project).findLast(({ mode }) => mode === mainMode);
}

/** The game's settings as they are on one map. */
export function gameOn({ game }: Pick<Project, 'game'>, map: GameMap | undefined): Game {
  return withNet(game, map?.net ?? game.net);
}

/** On a standalone map of an online game, such as its menu, each player is alone. */
export function withNet(game: Game, net: NetMode): Game {
  return net === game.net ? game : { ...game, net, players: net === 'standalone' ? 1 : game.players };
}

export function isOnline(project: Pick<Project, 'game'>, map: GameMap): boolean {
  return gameOn(project, map).net !== 'standalone';
}

export function gameModesOnMaps(project: ClassesAndMaps): ProjectClass[] {
  return [...new Set(mapsOf(project).flatMap(({ mode }) => classById(project, mode) ?? []))];
}

/** The class in a slot on one map. There is none where the engine's default is used. */
export function rosterClassOn(project: ClassesAndMaps, map: GameMap, slot: RosterSlot): ProjectClass | undefined {
  const mode = classById(project, map.mode);
  return mode && rosterClass(project, slot, mode);
}

/** What a GameMode adds to the engine's match states. The project's own flow is the main GameMode's. */
export function ownMatchFlow(
  project: ClassesAndMaps & Pick<Project, 'matchFlow'>,
  mode: ProjectClass | undefined,
): MatchFlow | undefined {
  const own = mode && inherited(project, mode, 'matchFlow');
  return own ?? (mode === gameModeOf(project) ? project.matchFlow : undefined);
}

/** The maps that a class is pinned to. A class that nothing pins, as most Actors are, has none: it may be on any. */
export function pinnedMapsOf({ classes, maps }: ClassesAndMaps, { id }: ProjectClass): readonly GameMap[] {
  return pinsOf(classes, maps).get(id) ?? [];
}

export function isOnMap(project: ClassesAndMaps, projectClass: ProjectClass, map: GameMap): boolean {
  const pinned = pinnedMapsOf(project, projectClass);
  return pinned.length === 0 || pinned.some(({ id }) => id === map.id);
}

/** The classes that are, or may be, on a map. With no map, that is all of them. */
export function classesOn(project: ClassesAndMaps, map: GameMap | undefined): ProjectClass[] {
  return project.classes.filter((each) => !map || isOnMap(project, each, map));
}

const pinsOf = memoizeBy(
  (maps: Project['maps']) => maps,
  (classes: Project['classes'], listed): ReadonlyMap<string, readonly GameMap[]> => {
    const project = { classes, maps: listed };
    const pins = new Map<string, readonly GameMap[]>();
    if (isOneMode(project)) return pins;
    const maps = mapsOf(project);
    const named = new Map(maps.map((map) => [map, classesNamedBy(project, map)]));

    const pin = (projectClass: ProjectClass): readonly GameMap[] => {
      const known = pins.get(projectClass.id);
      if (known) return known;
      // Components can be attached in a circle, so the class has an entry before its owners are visited.
      pins.set(projectClass.id, []);
      const own = inherited(project, projectClass, 'maps') ?? [];
      const direct = maps.filter((map) => own.includes(map.id) || named.get(map)?.includes(projectClass));
      const indirect = [...childrenOf(project, projectClass), ...attachmentsOf(project, projectClass)].map(pin);
      // A parent or a part is free to be anywhere if one of its children or owners is.
      const isFree = direct.length === 0 && indirect.some((each) => each.length === 0);
      const found = isFree ? [] : maps.filter((map) => [direct, ...indirect].some((each) => each.includes(map)));
      pins.set(projectClass.id, found);
      return found;
    };
    classes.forEach(pin);
    return pins;
  },
);

function classesNamedBy(project: ClassesAndMaps, map: GameMap): (ProjectClass | undefined)[] {
  return [classById(project, map.mode), ...ROSTER_SLOTS.map((slot) => rosterClassOn(project, map, slot))];
}

/** Whether a class only has objects as its children, because no map or GameMode names the class itself. */
export function isOnlyParent(project: ClassesAndMaps, projectClass: ProjectClass): boolean {
  const isNamedBy = (map: GameMap): boolean => classesNamedBy(project, map).includes(projectClass);
  return childrenOf(project, projectClass).length > 0 && !mapsOf(project).some(isNamedBy);
}

export interface TravelArrow {
  readonly from: GameMap;
  readonly to: GameMap;
  readonly kind: Travel['kind'];
  /** It goes from an online map to a standalone one, so nothing of the match is expected to survive it. */
  readonly leavesMatch: boolean;
}

export function arrowsOf(project: Pick<Project, 'classes' | 'maps' | 'travels' | 'game'>): TravelArrow[] {
  return (project.travels ?? []).flatMap(({ kind, ...ends }) => {
    const [from, to] = [mapById(project, ends.from), mapById(project, ends.to)];
    return from && to ? [{ from, to, kind, leavesMatch: isOnline(project, from) && !isOnline(project, to) }] : [];
  });
}
