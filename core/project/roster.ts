import type { Base } from '../../schemas/base';
import { type ProjectClass, ROSTER_SLOTS, type RosterSlot } from '../../schemas/project-class';
import { FACTS, type Family } from '../framework/facts';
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
  return classes.filter(({ base }) => FACTS[base].family === family && !FACTS[base].assistant);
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
