import { placementRule } from '../rule';

/** A client runs on the player’s machine, where it can be made to say anything. */
export const clientDecides = placementRule({
  id: 'client-decides',
  severity: 'warning',
  onlineOnly: true,
  anywhere: true,
  holds: ({ needs }) => needs.kind === 'rule' && needs.about !== 'app' && needs.changedBy === 'client',
  corrections: ['changedBy.server'],
});
