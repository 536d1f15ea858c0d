import type { GameMap } from '../../schemas/maps';
import type { Project } from '../../schemas/project';
import { type ProjectClass, ROSTER_SLOTS } from '../../schemas/project-class';
import { classById } from './classes';
import { pinnedMapsOf, rosterClassOn } from './maps';
import { referencesOf } from './references';

/** The GameMode and default classes that only this map uses, and that hold no card and serve no other class. */
export function spareClassesOf(project: Project, map: GameMap): ProjectClass[] {
  const mode = classById(project, map.mode);
  const held = new Set([...project.requirements.values()].map(({ placedIn }) => placedIn));
  const named = [mode, ...ROSTER_SLOTS.map((slot) => rosterClassOn(project, map, slot))].flatMap((each) => each ?? []);
  const isReferredTo = ({ id }: ProjectClass): boolean =>
    project.classes.some((other) => other !== mode && referencesOf(other).some((reference) => reference.id === id)) ||
    (project.conventions ?? []).some((convention) => convention.class === id);
  const isSpare = (each: ProjectClass): boolean =>
    !held.has(each.id) &&
    !each.matchFlow &&
    !isReferredTo(each) &&
    pinnedMapsOf(project, each).every(({ id }) => id === map.id);
  // A GameMode that stays still needs its default classes.
  return mode && isSpare(mode) ? [...new Set(named)].filter(isSpare) : [];
}
