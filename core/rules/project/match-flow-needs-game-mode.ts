import { isUnderGameModeBase, usesMatchStates } from '../../engine/match-states';
import { gameModeOf } from '../../project/roster';
import { switchPair } from '../fixes/switch-pair';
import { projectRule } from '../rule';

/** Only the GameMode and GameState pair has match states. */
export const matchFlowNeedsGameMode = projectRule({
  id: 'match-flow-needs-game-mode',
  severity: 'warning',
  find: (project) =>
    isUnderGameModeBase(project) && usesMatchStates(project) ? [{ classId: gameModeOf(project)?.id }] : [],
  fixes: (project) => switchPair(project, 'GameMode'),
});
