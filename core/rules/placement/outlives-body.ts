import { message } from '../../../messages/translator';
import { isResetOnRespawn } from '../../unreal/needs';
import { placementRule } from '../rule';

/** Nothing resets a class that a respawn leaves alone. An Actor, such as a weapon, is taken to go with the body. */
export const outlivesBody = placementRule({
  id: 'outlives-body',
  severity: 'warning',
  holds: ({ needs, facts }) =>
    needs.kind === 'data' &&
    needs.lasts === 'body' &&
    facts.lifetime !== 'body' &&
    facts.family !== 'Actor' &&
    !isResetOnRespawn(facts),
  explain: (_card, { base }) => ({ reason: message('because.outlives-body', { base }) }),
  corrections: ['lasts.match'],
});
