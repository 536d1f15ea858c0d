import { gameModeOf } from '../../project/roster';
import { switchPair } from '../fixes/switch-pair';
import { projectRule } from '../rule';

/** Only the GameMode and GameState pair has match states. */
export const matchFlowNeedsGameMode = projectRule({
  id: 'match-flow-needs-game-mode',
  severity: 'warning',
  find: (project) => {
    const mode = gameModeOf(project);
    const { states = [], transitions = [] } = project.matchFlow ?? {};
    return mode?.base === 'GameModeBase' && states.length + transitions.length > 0 ? [{ classId: mode.id }] : [];
  },
  fixes: (project) => switchPair(project, 'GameMode'),
});
