import { setCardAside } from '../fixes/move-card';
import { cardRule } from '../rule';

/** A wish names nothing that a class could hold or do, until a person says what kind of thing it is. */
export const vagueRequirement = cardRule({
  id: 'vague-requirement',
  severity: 'info',
  find: ({ guess, needs }) => (guess.nature === 'vague' && !needs.kind ? [{}] : []),
  fixes: (_project, card) => [setCardAside(card)],
});
