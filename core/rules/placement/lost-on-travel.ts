import { message } from '../../../messages/translator';
import { outlivesLevel } from '../../framework/facts';
import { lastsAtLeast } from '../../framework/need-terms';
import { isCarriedOver } from '../carried-over';
import { travelSeamlessly } from '../fixes/travel-seamlessly';
import { placementRule } from '../rule';
import { lostOnRespawn } from './lost-on-respawn';

/** Loading a map destroys the world and every actor in it. */
export const lostOnTravel = placementRule({
  id: 'lost-on-travel',
  severity: 'error',
  holds: (placement) => {
    const { needs, facts } = placement;
    const mustTravel = needs.kind === 'data' && lastsAtLeast(needs, 'travel');
    return mustTravel && !outlivesLevel(facts) && !isCarriedOver(placement) && !lostOnRespawn.holds(placement);
  },
  words: (_card, base) => ({ reason: message('because.dies-with-level', { base }) }),
  corrections: ['lasts.match'],
  fixes: travelSeamlessly,
});
