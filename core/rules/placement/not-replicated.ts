import { message } from '../../../messages/translator';
import { isUnconnected } from '../../unreal/facts';
import { isShared } from '../../unreal/needs';
import { placementRule } from '../rule';

/** Each machine makes its own copy of an unconnected class, and no copy hears from another. */
export const notReplicated = placementRule({
  id: 'not-replicated',
  severity: 'error',
  onlineOnly: true,
  holds: ({ needs, facts }) =>
    (needs.kind === 'data' || needs.kind === 'event') && isShared(needs) && isUnconnected(facts),
  explain: (_card, { base }) => ({ reason: message('because.unconnected', { base }) }),
  corrections: ['seenBy.local', 'seenBy.server'],
});
