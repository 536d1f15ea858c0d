import type { Base } from '../../schemas/base';
import type { Project } from '../../schemas/project';
import { type ProjectClass, ROSTER_SLOTS, type RosterSlot } from '../../schemas/project-class';
import { FACTS, type Family } from '../framework/facts';
import { classById } from './classes';

type Classes = Pick<Project, 'classes'>;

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

/** A project describes one mode of play: its first GameMode decides the roster and the pair. */
export function gameModeOf(project: Classes): ProjectClass | undefined {
  return ofFamily(project, 'GameMode')[0];
}

/** The class in a slot: the one that the GameMode names, else the first that fits. */
export function rosterClass(project: Classes, slot: RosterSlot): ProjectClass | undefined {
  const bases = SLOT_BASES[slot];
  const named = classById(project, gameModeOf(project)?.roster?.[slot]);
  if (named && bases.includes(named.base)) return named;
  return bases.flatMap((base) => project.classes.filter((each) => each.base === base))[0];
}

/** The class that the tree's answer stands for in this project: the roster's, else the first. */
export function classForAnswer(project: Classes, family: Family): ProjectClass | undefined {
  const candidates = ofFamily(project, family);
  const roster = ROSTER_SLOTS.map((slot) => rosterClass(project, slot));
  return candidates.find((each) => roster.includes(each)) ?? candidates[0];
}
