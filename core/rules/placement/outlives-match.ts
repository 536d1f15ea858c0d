import { message } from '../../../messages/translator';
import { outlivesLevel } from '../../unreal/facts';
import { lastsAtLeast } from '../../unreal/needs';
import { placementRule } from '../rule';

/** Nothing resets a class that a new map leaves alone. */
export const outlivesMatch = placementRule({
  id: 'outlives-match',
  severity: 'warning',
  holds: ({ needs, facts }) =>
    needs.kind === 'data' && !lastsAtLeast(needs, 'travel') && needs.about !== 'app' && outlivesLevel(facts),
  explain: (_card, { base }) => ({ reason: message('because.outlives-level', { base }) }),
  corrections: ['lasts.travel', 'lasts.forever'],
});
