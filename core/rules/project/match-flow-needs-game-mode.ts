import { gameModeOf, isUnderGameModeBase } from '../../project/roster';
import { usesMatchStates } from '../../unreal/match-states';
import { switchPair } from '../fixes/change-base';
import { projectRule } from '../rule';

/** Only the GameMode and GameState pair has match states. */
export const matchFlowNeedsGameMode = projectRule({
  id: 'match-flow-needs-game-mode',
  severity: 'warning',
  find: (project) =>
    isUnderGameModeBase(project) && usesMatchStates(project) ? [{ classId: gameModeOf(project)?.id }] : [],
  fixes: (project) => switchPair(project, 'GameMode'),
});
