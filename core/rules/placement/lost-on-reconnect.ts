import { isPersonal } from '../../unreal/needs';
import { switchPair } from '../fixes/change-base';
import { placementRule } from '../rule';

/** A returning player gets a new controller, and only AGameMode keeps a copy of their PlayerState. */
export const lostOnReconnect = placementRule({
  id: 'lost-on-reconnect',
  severity: 'error',
  onlineOnly: true,
  holds: ({ needs, facts: { family }, underModeBase }) =>
    needs.kind === 'data' &&
    isPersonal(needs) &&
    needs.reconnect === true &&
    (family === 'PlayerController' || (family === 'PlayerState' && underModeBase)),
  corrections: ['reconnect.false'],
  fixes: (project) => switchPair(project, 'GameMode'),
});
