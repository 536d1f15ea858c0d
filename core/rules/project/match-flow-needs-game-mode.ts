import { classById } from '../../project/classes';
import { gameModesOnMaps, ownMatchFlow } from '../../project/maps';
import { usesMatchStates } from '../../unreal/match-states';
import { switchPair } from '../fixes/change-base';
import { projectRule } from '../rule';

/** Only the GameMode and GameState pair has match states. */
export const matchFlowNeedsGameMode = projectRule({
  id: 'match-flow-needs-game-mode',
  severity: 'warning',
  find: (project) =>
    gameModesOnMaps(project)
      .filter((mode) => mode.base === 'GameModeBase' && usesMatchStates(ownMatchFlow(project, mode)))
      .map(({ id }) => ({ classId: id })),
  fixes: (project, { classId }) => switchPair(project, 'GameMode', classById(project, classId)),
});
