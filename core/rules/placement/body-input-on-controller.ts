import { placementRule } from '../rule';

/** The controller outlasts its bodies, so it would have to know how to drive each of them. */
export const bodyInputOnController = placementRule({
  id: 'body-input-on-controller',
  severity: 'info',
  isConventional: true,
  holds: ({ needs, facts }) => needs.kind === 'input' && needs.about === 'body' && facts.family === 'PlayerController',
  corrections: ['about.player'],
});
