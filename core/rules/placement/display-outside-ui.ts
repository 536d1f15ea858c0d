import { isAccepted } from '../accepted';
import { placementRule } from '../rule';

/** What is drawn for one player belongs with that player’s screen. */
export const displayOutsideUi = placementRule({
  id: 'display-outside-ui',
  severity: 'warning',
  precedence: 'fallback',
  isConventional: true,
  holds: (placement) => placement.needs.kind === 'display' && !isAccepted(placement),
  corrections: ['about.body', 'about.world'],
});
