import { isCopiedOnTravel } from '../../unreal/needs';
import { placementRule } from '../rule';

/** Seamless travel copies a PlayerState from map to map, but nothing writes it to disk. */
export const lostOnQuit = placementRule({
  id: 'lost-on-quit',
  severity: 'error',
  holds: (placement) => placement.needs.lasts === 'forever' && isCopiedOnTravel(placement),
  corrections: ['lasts.travel'],
});
