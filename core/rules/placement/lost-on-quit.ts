import { isCarriedOver } from '../carried-over';
import { placementRule } from '../rule';

/** Seamless travel copies a PlayerState from map to map, but nothing writes it to disk. */
export const lostOnQuit = placementRule({
  id: 'lost-on-quit',
  severity: 'error',
  holds: (placement) => placement.needs.lasts === 'forever' && isCarriedOver(placement),
  corrections: ['lasts.travel'],
});
