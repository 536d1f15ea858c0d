import { placementRule } from '../rule';

/** No client owns the GameState, so neither an owner-only property nor a Client RPC has anywhere to go. */
export const noOwner = placementRule({
  id: 'no-owner',
  severity: 'error',
  onlineOnly: true,
  holds: ({ needs, facts }) =>
    (needs.kind === 'data' || needs.kind === 'event') && needs.seenBy === 'owner' && facts.family === 'GameState',
  corrections: ['seenBy.everyone'],
});
