import { message } from '../../../messages/translator';
import type { Base } from '../../../schemas/base';
import type { Project } from '../../../schemas/project';
import { ROSTER_SLOTS } from '../../../schemas/project-class';
import { newClass } from '../../project/new-class';
import { gameModeOf, rosterClass } from '../../project/roster';
import { baseForSlot } from '../fixes/change-base';
import { projectRule } from '../rule';

/** The engine's own spectator serves most games. */
const NEEDED_SLOTS = ROSTER_SLOTS.filter((slot) => slot !== 'SpectatorClass');

/** The engine fills an empty slot with a stock class, which holds nothing of the design. */
export const incompleteRoster = projectRule({
  id: 'incomplete-roster',
  severity: 'warning',
  find: (project) => {
    const bases = missingBases(project);
    return bases.length > 0 ? [{ classId: gameModeOf(project)?.id, message: message('seen.roster', { bases }) }] : [];
  },
  fixes: (project) => {
    const bases = missingBases(project);
    const edits = bases.map((base) => ({ type: 'add-class' as const, class: newClass(project, base) }));
    return [{ label: message('fix.add-classes', { bases }), edits }];
  },
});

function missingBases(project: Project): Base[] {
  const bases = NEEDED_SLOTS.filter((slot) => !rosterClass(project, slot)).map((slot) => baseForSlot(project, slot));
  if (gameModeOf(project)) return bases;
  return [rosterClass(project, 'GameStateClass')?.base === 'GameStateBase' ? 'GameModeBase' : 'GameMode', ...bases];
}
