import { message } from '../../../messages/translator';
import { isServerOnly } from '../../unreal/facts';
import { placementRule } from '../rule';

/** A dedicated server draws nothing, and a listen server draws for its host alone. */
export const noScreenOnServer = placementRule({
  id: 'no-screen-on-server',
  severity: 'error',
  onlineOnly: true,
  holds: ({ needs, facts }) => needs.kind === 'display' && isServerOnly(facts),
  explain: (_card, { base }) => ({ reason: message('because.server-only', { base }) }),
  corrections: ['kind.rule'],
});
