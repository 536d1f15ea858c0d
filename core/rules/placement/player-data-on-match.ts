import { message } from '../../../messages/translator';
import { isPersonal } from '../../unreal/needs';
import { placementRule } from '../rule';

/** One object for the whole match has to keep a list by player, and update it as they come and go. */
export const playerDataOnMatch = placementRule({
  id: 'player-data-on-match',
  severity: 'warning',
  onlineOnly: true,
  isConventional: true,
  holds: ({ needs, facts: { family } }) =>
    needs.kind === 'data' &&
    isPersonal(needs) &&
    (family === 'GameState' || (family === 'GameMode' && needs.seenBy !== 'server')),
  explain: (_card, { base }) => ({ reason: message('because.one-for-all', { base }) }),
  corrections: ['about.match', 'about.team'],
});
