import { message } from '../../../messages/translator';
import { isServerOnly } from '../../unreal/facts';
import { placementRule } from '../rule';

/** A server-only class is never sent to anyone: on a client, asking for it gives null. */
export const notOnClients = placementRule({
  id: 'not-on-clients',
  severity: 'error',
  onlineOnly: true,
  holds: ({ needs, facts }) =>
    (needs.kind === 'data' || needs.kind === 'event') && needs.seenBy !== 'server' && isServerOnly(facts),
  explain: ({ needs }, { base }) => ({
    message: needs.kind === 'event' ? message('seen.event-unheard') : undefined,
    reason: message('because.server-only', { base }),
  }),
  corrections: ['seenBy.server'],
});
