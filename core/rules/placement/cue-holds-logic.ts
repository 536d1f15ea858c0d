import { placementRule } from '../rule';

/** A Gameplay Cue is sent unreliably, and a dedicated server does not run it at all. */
export const cueHoldsLogic = placementRule({
  id: 'cue-holds-logic',
  severity: 'error',
  precedence: 'exclusive',
  holds: ({ needs, facts }) => facts.specialty === 'cue' && needs.kind !== 'display',
  corrections: ['kind.display'],
});
