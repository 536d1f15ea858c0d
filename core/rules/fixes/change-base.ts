import { message } from '../../../messages/translator';
import type { Base } from '../../../schemas/base';
import type { Edit } from '../../../schemas/edit';
import type { Project } from '../../../schemas/project';
import type { RosterSlot } from '../../../schemas/project-class';
import { owningActor } from '../../project/class-facts';
import { classById } from '../../project/classes';
import { gameModeOf, isUnderGameModeBase, rosterClass, SLOT_BASES } from '../../project/roster';
import type { Fix } from '../finding';
import type { Holder } from '../read-card';

/** Changes the base of the class that holds a card. For a component, it changes the owning actor's base. */
export function changeBase(project: Project, holder: Holder | undefined, base: Base): Fix[] {
  const holding = classById(project, holder?.classId);
  if (!holding) return [];
  const { id, name } = owningActor(project, holding);
  return [
    { label: message('fix.change-base', { name, base }), edits: [{ type: 'change-class', change: { id, base } }] },
  ];
}

/** The GameState that each GameMode works with. */
const PAIRS = { GameMode: 'GameState', GameModeBase: 'GameStateBase' } as const;
export const MODE_BASES = ['GameMode', 'GameModeBase'] as const;
type ModeBase = (typeof MODE_BASES)[number];

/** The base of a new class for a slot of the roster. A GameState must match its GameMode. */
export function baseForSlot(project: Project, slot: RosterSlot, mode = gameModeOf(project)): Base {
  const [preferred = 'Actor'] = SLOT_BASES[slot];
  return slot === 'GameStateClass' && isUnderGameModeBase(project, mode) ? 'GameStateBase' : preferred;
}

/** Changes the GameMode and its GameState together, unless they are that pair already. */
export function switchPair(project: Project, mode: ModeBase, gameMode = gameModeOf(project)): Fix[] {
  const state = rosterClass(project, 'GameStateClass', gameMode);
  const edits: Edit[] = [];
  if (gameMode && gameMode.base !== mode) edits.push({ type: 'change-class', change: { id: gameMode.id, base: mode } });
  if (state && state.base !== PAIRS[mode]) {
    edits.push({ type: 'change-class', change: { id: state.id, base: PAIRS[mode] } });
    // An empty slot takes the first class that fits, which after the change might be another.
    const isAmbiguous = project.classes.some((each) => each !== state && each.base.startsWith('GameState'));
    if (gameMode && isAmbiguous) {
      const roster = { ...gameMode.roster, GameStateClass: state.id };
      edits.push({ type: 'change-class', change: { id: gameMode.id, roster } });
    }
  }
  return edits.length > 0 ? [{ label: message('fix.switch-pair', { mode, state: PAIRS[mode] }), edits }] : [];
}
