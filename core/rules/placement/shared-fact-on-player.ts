import { message } from '../../../messages/translator';
import { isCollective } from '../../framework/need-terms';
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
  words: (_card, base) => ({ reason: message('because.one-each', { base }) }),
  corrections: ['about.player'],
});
