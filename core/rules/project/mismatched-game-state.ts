import { message } from '../../../messages/translator';
import { gameModeOf, rosterClass } from '../../project/roster';
import { switchPair } from '../fixes/change-base';
import { projectRule } from '../rule';

/** AGameMode hands its match state to an AGameState, which waits for it before it lets play begin. */
export const mismatchedGameState = projectRule({
  id: 'mismatched-game-state',
  severity: 'error',
  find: (project) => {
    const mode = gameModeOf(project);
    const state = rosterClass(project, 'GameStateClass');
    if (!mode || !state || (mode.base === 'GameMode') === (state.base === 'GameState')) return [];
    return [{ classId: mode.id, reason: message('because.mismatched', { mode: mode.base, state: state.base }) }];
  },
  fixes: (project) => {
    const fixes = [...switchPair(project, 'GameMode'), ...switchPair(project, 'GameModeBase')];
    return gameModeOf(project)?.base === 'GameMode' ? fixes : fixes.reverse();
  },
});
