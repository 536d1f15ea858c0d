import { message } from '../../../messages/translator';
import { lastsAtLeast } from '../../unreal/needs';
import { placementRule } from '../rule';

/** GameState and every PlayerState go to all clients. A secret that must outlast the controller has nowhere better to be. */
export const privateDataBroadcast = placementRule({
  id: 'private-data-broadcast',
  severity: 'warning',
  onlineOnly: true,
  isConventional: true,
  holds: ({ needs, facts: { family, specialty } }) => {
    if (needs.kind !== 'data' || (specialty && needs.seenBy === 'owner')) return false;
    if (family === 'GameState') return needs.seenBy === 'team';
    return family === 'PlayerState' && needs.seenBy === 'owner' && !needs.reconnect && !lastsAtLeast(needs, 'travel');
  },
  explain: (_card, { base }) => ({ reason: message('because.sent-to-all', { base }) }),
  corrections: ['seenBy.everyone', 'reconnect.true'],
});
