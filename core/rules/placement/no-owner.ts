import { message } from '../../../messages/translator';
import { isReplicated } from '../../unreal/facts';
import { placementRule } from '../rule';

/** No client owns the GameState or an AI's body, so neither an owner-only property nor a Client RPC has anywhere to go. */
export const noOwner = placementRule({
  id: 'no-owner',
  severity: 'error',
  onlineOnly: true,
  mainOwnerOnly: true,
  holds: ({ needs, facts }) =>
    (needs.kind === 'data' || needs.kind === 'event') &&
    needs.seenBy === 'owner' &&
    (facts.family === 'GameState' || (!!facts.isAi && isReplicated(facts))),
  explain: (_card, { facts }) => (facts.isAi ? { reason: message('because.run-by-ai') } : {}),
  corrections: ['seenBy.everyone'],
});
