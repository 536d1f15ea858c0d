import { message } from '../../../messages/translator';
import type { Base } from '../../../schemas/base';
import type { Project } from '../../../schemas/project';
import { type ProjectClass, ROSTER_SLOTS, type RosterSlot } from '../../../schemas/project-class';
import { gameModesOnMaps } from '../../project/maps';
import { newClass } from '../../project/new-class';
import { classesForSlot, gameModeOf, isOneMode, rosterClass } from '../../project/roster';
import { baseForSlot } from '../fixes/change-base';
import { projectRule } from '../rule';

/** The engine's own spectator serves most games. */
const NEEDED_SLOTS = ROSTER_SLOTS.filter((slot) => slot !== 'SpectatorClass');

/**
 * The engine fills an empty slot with a stock class, which holds nothing of the design. With several maps that is often
 * meant, as in a menu, so it is reported only if the project has a class for the slot that no GameMode names.
 */
export const incompleteRoster = projectRule({
  id: 'incomplete-roster',
  severity: 'warning',
  find: (project) => {
    const [bases, unnamed] = [missingBases(project), unnamedClasses(project)];
    const classId = gameModeOf(project)?.id;
    if (bases.length > 0) return [{ classId, message: message('seen.roster', { bases }) }];
    const names = unnamed.map(([, { name }]) => name);
    return names.length > 0 ? [{ classId, message: message('seen.never-spawned', { names }) }] : [];
  },
  fixes: (project) => {
    const [bases, mode] = [missingBases(project), gameModeOf(project)];
    if (bases.length > 0 || !mode) {
      const edits = bases.map((base) => ({ type: 'add-class' as const, class: newClass(project, base) }));
      return [{ label: message('fix.add-classes', { bases }), edits }];
    }
    const roster = {
      ...mode.roster,
      ...Object.fromEntries(unnamedClasses(project).map(([slot, { id }]) => [slot, id])),
    };
    return [
      { label: message('fix.name-defaults', mode), edits: [{ type: 'change-class', change: { id: mode.id, roster } }] },
    ];
  },
});

function missingBases(project: Project): Base[] {
  if (!isOneMode(project)) return [];
  const bases = NEEDED_SLOTS.filter((slot) => !rosterClass(project, slot)).map((slot) => baseForSlot(project, slot));
  if (gameModeOf(project)) return bases;
  return [rosterClass(project, 'GameStateClass')?.base === 'GameStateBase' ? 'GameModeBase' : 'GameMode', ...bases];
}

/** The first class that fits each slot that every GameMode leaves empty. */
function unnamedClasses(project: Project): [RosterSlot, ProjectClass][] {
  const modes = gameModesOnMaps(project);
  if (isOneMode(project) || modes.length === 0) return [];
  return NEEDED_SLOTS.flatMap((slot) => {
    const [fitting] = classesForSlot(project, slot);
    return fitting && modes.every((mode) => !rosterClass(project, slot, mode)) ? [[slot, fitting]] : [];
  });
}
