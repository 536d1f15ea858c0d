import type { Base } from '../../schemas/base';
import type { Project } from '../../schemas/project';
import { type ProjectClass, ROSTER_SLOTS, type RosterSlot } from '../../schemas/project-class';
import type { Role } from '../unreal/engine-steps';
import { FACTS, type Family } from '../unreal/facts';
import { type Classes, classById } from './classes';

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

/** The project's first GameMode decides the default classes. */
export function gameModeOf(project: Classes): ProjectClass | undefined {
  return ofFamily(project, 'GameMode')[0];
}

/** The class that the GameMode names for a slot. If it names none, the first class that fits is used. */
export function rosterClass(project: Classes, slot: RosterSlot): ProjectClass | undefined {
  const bases = SLOT_BASES[slot];
  const named = classById(project, gameModeOf(project)?.roster?.[slot]);
  if (named && bases.includes(named.base)) return named;
  return bases.flatMap((base) => project.classes.filter((each) => each.base === base))[0];
}

/** The project's class for an answer of the decision tree. One of the GameMode's default classes is preferred. */
export function classForAnswer(project: Classes, family: Family): ProjectClass | undefined {
  const candidates = ofFamily(project, family);
  const roster = ROSTER_SLOTS.map((slot) => rosterClass(project, slot));
  return candidates.find((each) => roster.includes(each)) ?? candidates[0];
}

/** The class that the GameMode makes for a role, if the project has one of its own. */
export function classInRole(project: Pick<Project, 'classes'>, role: Role): ProjectClass | undefined {
  return role === 'Pawn' ? rosterClass(project, 'DefaultPawnClass') : classForAnswer(project, role);
}

/** Match states, and the copy of a leaver's PlayerState, come with AGameMode: AGameModeBase has neither. */
export function isUnderGameModeBase(project: Pick<Project, 'classes'>): boolean {
  return gameModeOf(project)?.base === 'GameModeBase';
}
