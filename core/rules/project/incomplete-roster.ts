import { message } from '../../../messages/translator';
import type { Base } from '../../../schemas/base';
import type { Project } from '../../../schemas/project';
import { ROSTER_SLOTS } from '../../../schemas/project-class';
import { newClass } from '../../project/new-class';
import { gameModeOf, rosterClass, SLOT_BASES } from '../../project/roster';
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
  const mode = gameModeOf(project);
  const isBasePair = (mode ?? rosterClass(project, 'GameStateClass'))?.base.endsWith('Base');
  const empty = NEEDED_SLOTS.filter((slot) => !rosterClass(project, slot));
  const bases = empty.flatMap((slot): Base[] =>
    slot === 'GameStateClass' && isBasePair ? ['GameStateBase'] : SLOT_BASES[slot].slice(0, 1),
  );
  return mode ? bases : [isBasePair ? 'GameModeBase' : 'GameMode', ...bases];
}
