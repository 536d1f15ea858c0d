import { message } from '../../../messages/translator';
import { isPublic } from '../../unreal/needs';
import { placementRule } from '../rule';

/** A client has only its own PlayerController, so nobody else can see what it holds. */
export const hiddenFromOthers = placementRule({
  id: 'hidden-from-others',
  severity: 'error',
  onlineOnly: true,
  holds: ({ needs, facts }) => {
    const isAbility = facts.specialty === 'ability' && facts.clientOwned;
    const isShown = needs.kind === 'event' || (isAbility && needs.kind === 'display');
    const isForOthers = (needs.kind === 'data' && isPublic(needs)) || (isShown && needs.seenBy === 'everyone');
    return (facts.family === 'PlayerController' || isAbility) && isForOthers;
  },
  explain: (_card, { facts }) => (facts.specialty === 'ability' ? { reason: message('because.ability') } : {}),
  corrections: ['seenBy.owner'],
});
