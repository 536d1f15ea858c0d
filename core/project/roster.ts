import type { Base } from '../../schemas/base';
import type { GameMap } from '../../schemas/maps';
import { type ProjectClass, ROSTER_SLOTS, type RosterSlot } from '../../schemas/project-class';
import type { Role } from '../unreal/engine-steps';
import { FACTS, type Family } from '../unreal/facts';
import { isAi } from './class-facts';
import { type Classes, type ClassesAndMaps, classById } from './classes';
import { childrenOf, lineageOf, subtreeOf } from './hierarchy';

/** The bases that fit each slot, the preferred one first. */
export const SLOT_BASES: Readonly<Record<RosterSlot, readonly Base[]>> = {
  DefaultPawnClass: ['Character', 'Pawn', 'SpectatorPawn'],
  PlayerControllerClass: ['PlayerController'],
  PlayerStateClass: ['PlayerState'],
  GameStateClass: ['GameState', 'GameStateBase'],
  HUDClass: ['HUD'],
  SpectatorClass: ['SpectatorPawn'],
};

function ofFamily({ classes }: Classes, family: Family): ProjectClass[] {
  return classes.filter(({ base }) => FACTS[base].family === family && !FACTS[base].auxiliary);
}

/** The GameModes that no other derives from. */
export function gameModesInUse(project: Classes): ProjectClass[] {
  return ofFamily(project, 'GameMode').filter((mode) => childrenOf(project, mode).length === 0);
}

/** A project with no maps and one GameMode has all its classes together, and need not name its default classes. */
export function isOneMode(project: ClassesAndMaps): boolean {
  return !project.maps?.length && gameModesInUse(project).length <= 1;
}

/** The main GameMode: that of the last map on which a player has a body, an online one if there is one. */
export function gameModeOf(project: ClassesAndMaps): ProjectClass | undefined {
  const rankOf = ({ mode, net }: GameMap): number => {
    const gameMode = classById(project, mode);
    if (!gameMode) return 0;
    return 1 + (net === 'standalone' ? 0 : 1) + (namedClass(project, gameMode, 'DefaultPawnClass') ? 2 : 0);
  };
  const main = project.maps?.toSorted((a, b) => rankOf(a) - rankOf(b)).at(-1);
  return classById(project, main?.mode) ?? gameModesInUse(project)[0];
}

export function namedClass(project: Classes, mode: ProjectClass, slot: RosterSlot): ProjectClass | undefined {
  const named = lineageOf(project, mode).map(({ roster }) => classById(project, roster?.[slot]));
  return named.find((each) => each && SLOT_BASES[slot].includes(each.base));
}

/**
 * The class that a GameMode or its parent names for a slot. An empty slot means the engine's default, except in a
 * project with one mode, where it takes the first class that fits.
 */
export function rosterClass(
  project: ClassesAndMaps,
  slot: RosterSlot,
  mode = gameModeOf(project),
): ProjectClass | undefined {
  const named = mode && namedClass(project, mode, slot);
  return named ?? (isOneMode(project) ? classesForSlot(project, slot)[0] : undefined);
}

/** The classes that fit a slot, the likeliest first. A parent class comes after those that nothing derives from. */
export function classesForSlot(project: Classes, slot: RosterSlot): ProjectClass[] {
  const fitting = SLOT_BASES[slot].flatMap((base) => project.classes.filter((each) => each.base === base));
  const isParent = (each: ProjectClass): number =>
    Number(subtreeOf(project, each).some((child) => child !== each && !isAi(project, child)));
  return fitting.filter((each) => !isAi(project, each)).sort((a, b) => isParent(a) - isParent(b));
}

/** The project's class for an answer of the decision tree: the GameMode's own, else the first that is not an AI's body. */
export function classForAnswer(
  project: ClassesAndMaps,
  family: Family,
  mode = gameModeOf(project),
): ProjectClass | undefined {
  const candidates = ofFamily(project, family).filter((each) => family === 'AIController' || !isAi(project, each));
  const roster = [mode, ...ROSTER_SLOTS.map((slot) => rosterClass(project, slot, mode))];
  return candidates.find((each) => roster.includes(each)) ?? candidates[0];
}

/** The class that the GameMode makes for a role, if the project has one of its own. */
export function classInRole(project: ClassesAndMaps, role: Role, mode = gameModeOf(project)): ProjectClass | undefined {
  const slot = ROSTER_SLOTS.find((each) => SLOT_BASES[each].includes(role));
  return slot ? rosterClass(project, slot, mode) : classForAnswer(project, role, mode);
}

/** Match states, and the copy of a leaver's PlayerState, come with AGameMode: AGameModeBase has neither. */
export function isUnderGameModeBase(project: ClassesAndMaps, mode = gameModeOf(project)): boolean {
  return mode?.base === 'GameModeBase';
}
