import { message } from '../../../messages/translator';
import { isMatchRule, lastsAtLeast } from '../../unreal/needs';
import { placementRule } from '../rule';

/** A respawn destroys the body and makes a new one from its defaults. */
export const lostOnRespawn = placementRule({
  id: 'lost-on-respawn',
  severity: 'error',
  holds: ({ needs, facts }) =>
    facts.lifetime === 'body' &&
    needs.about !== 'world' &&
    (isMatchRule(needs) || (needs.kind === 'data' && lastsAtLeast(needs, 'match'))),
  explain: ({ needs }, { base }) => ({
    message: needs.kind === 'rule' ? message('seen.rule-dies') : undefined,
    reason: message('because.dies-with-body', { base }),
  }),
  corrections: ['lasts.body', 'about.world'],
});
