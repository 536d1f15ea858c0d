import { classById } from '../../project/classes';
import { isOnline, mapsOf } from '../../project/maps';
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
  fixes: (project, { holder }) => {
    const maps = holder?.maps.length ? holder.maps : mapsOf(project);
    const modes = maps.flatMap((map) => (isOnline(project, map) && classById(project, map.mode)) || []);
    const [first, ...rest] = modes.flatMap((mode) => switchPair(project, 'GameMode', mode));
    return first ? [{ ...first, edits: [first, ...rest].flatMap(({ edits }) => edits) }] : [];
  },
});
