import { message } from '../../../messages/translator';
import { isCollective } from '../../unreal/needs';
import { placementRule } from '../rule';

/** A class made for each player or body would hold as many versions of the one fact. */
export const sharedFactOnPlayer = placementRule({
  id: 'shared-fact-on-player',
  severity: 'error',
  onlineOnly: true,
  holds: ({ needs, facts }) =>
    needs.kind === 'data' &&
    isCollective(needs) &&
    needs.seenBy !== 'local' &&
    needs.seenBy !== 'owner' &&
    (facts.onePer === 'player' || facts.onePer === 'body'),
  explain: (_card, { base }) => ({ reason: message('because.one-each', { base }) }),
  corrections: ['about.player'],
});
