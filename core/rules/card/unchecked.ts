import { message } from '../../../messages/translator';
import { confirmGuesses } from '../fixes/correct-needs';
import { setCardAside } from '../fixes/move-card';
import { isConfirmed } from '../read-card';
import { cardRule } from '../rule';

/** "No problems" must never mean "not looked at". */
export const unchecked = cardRule({
  id: 'unchecked',
  severity: 'info',
  isTodo: true,
  find: ({ unchecked: question }) => (question ? [{ message: message('seen.unchecked', { question }) }] : []),
  fixes: (_project, card) => [...(isConfirmed(card.needs) ? [confirmGuesses(card)] : []), setCardAside(card)],
});
