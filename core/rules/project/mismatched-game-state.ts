import { message } from '../../../messages/translator';
import { classById } from '../../project/classes';
import { gameModesOnMaps } from '../../project/maps';
import { rosterClass } from '../../project/roster';
import { switchPair } from '../fixes/change-base';
import { projectRule } from '../rule';

/** AGameMode hands its match state to an AGameState, which waits for it before it lets play begin. */
export const mismatchedGameState = projectRule({
  id: 'mismatched-game-state',
  severity: 'error',
  find: (project) =>
    gameModesOnMaps(project).flatMap((mode) => {
      const state = rosterClass(project, 'GameStateClass', mode);
      if (!state || (mode.base === 'GameMode') === (state.base === 'GameState')) return [];
      return [{ classId: mode.id, reason: message('because.mismatched', { mode: mode.base, state: state.base }) }];
    }),
  fixes: (project, { classId }) => {
    const mode = classById(project, classId);
    const fixes = [...switchPair(project, 'GameMode', mode), ...switchPair(project, 'GameModeBase', mode)];
    return mode?.base === 'GameMode' ? fixes : fixes.reverse();
  },
});
