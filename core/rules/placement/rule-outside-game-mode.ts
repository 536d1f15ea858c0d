import { isMatchRule } from '../../unreal/needs';
import { placementRule } from '../rule';

/** GameMode exists only on the server, so a rule there cannot run on a client by mistake. */
export const ruleOutsideGameMode = placementRule({
  id: 'rule-outside-game-mode',
  severity: 'warning',
  isConventional: true,
  holds: ({ needs, facts, inOwnSystem }) =>
    isMatchRule(needs) &&
    !inOwnSystem &&
    facts.lifetime !== 'body' &&
    facts.family !== 'GameMode' &&
    facts.family !== 'Backend',
  corrections: ['kind.data', 'about.world'],
});
