import type { Translator } from '../../messages/translator';
import type { Base } from '../../schemas/base';
import type { GameMap } from '../../schemas/maps';
import { type ProjectClass, ROSTER_SLOTS } from '../../schemas/project-class';
import { FACTS, isBody } from '../unreal/facts';
import { isAi } from './class-facts';
import { type Classes, type ClassesAndMaps, classById, purposeOf } from './classes';
import { lineageOf } from './hierarchy';
import { classesOn, mainMapOf } from './maps';
import { namedClass } from './roster';

/** The seven classes, then GameInstance and an Actor for the world. A new project has one of each, in this order. */
const PLACES: readonly (readonly Base[])[] = [
  ['GameMode', 'GameModeBase'],
  ['GameState', 'GameStateBase'],
  ['PlayerState'],
  ['PlayerController'],
  ['Pawn'],
  ['Character'],
  ['HUD'],
  ['GameInstance'],
  ['Actor'],
];

/**
 * The framework classes of a map, each in a place of its own, which is empty where the map has none. A class that the
 * GameMode names comes first, and then the oldest, so adding a class never moves another.
 */
export function frameworkOf(project: ClassesAndMaps, map: GameMap | undefined): (ProjectClass | undefined)[] {
  const mode = classById(project, map?.mode);
  const named = mode ? [mode, ...ROSTER_SLOTS.flatMap((slot) => namedClass(project, mode, slot) ?? [])] : [];
  const ancestors = new Set(named.flatMap((each) => lineageOf(project, each)));
  // A class that only another GameMode names is not spawned here, even if that GameMode has no map yet.
  const ofModes = new Set(mode && project.classes.flatMap(({ roster = {} }) => Object.values(roster)));
  const onMap = classesOn(project, map).filter(({ id }) => !ofModes.has(id));
  // An Actor in a folder or a family is one of the game's own things, and does not stand for the world.
  const mayStandIn = (each: ProjectClass): boolean =>
    !ancestors.has(each) && !(each.base === 'Actor' && (each.folder || each.parent)) && !isAi(project, each);
  return PLACES.map((bases) => {
    const fits = ({ base }: ProjectClass): boolean => bases.includes(base);
    return named.find(fits) ?? onMap.find((each) => fits(each) && mayStandIn(each));
  });
}

/**
 * A class's purpose as an export states it. The stock description fits only a framework class: of the game's own gate
 * or trap it would say "a door, a pickup, a capture point".
 */
export function statedPurposeOf(project: ClassesAndMaps, projectClass: ProjectClass, t: Translator): string {
  const { purpose, base } = projectClass;
  const isFramework = isBody(FACTS[base])
    ? frameworkOf(project, mainMapOf(project)).includes(projectClass)
    : base !== 'Actor' && PLACES.some((bases) => bases.includes(base));
  return purpose?.trim() || isFramework ? purposeOf(projectClass, t) : '';
}

/** A game with little more than its framework classes. The window then shows every card, and a beginner's hints. */
export const isSmallGame = ({ classes }: Classes): boolean => classes.length <= PLACES.length + 4;
