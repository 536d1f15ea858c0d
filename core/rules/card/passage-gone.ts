import { message } from '../../../messages/translator';
import { isGone } from '../../import/passage';
import { setCardAside } from '../fixes/move-card';
import { cardRule } from '../rule';

/** An import never deletes a card unasked, so one that the design has dropped stays until someone decides. */
export const passageGone = cardRule({
  id: 'passage-gone',
  severity: 'info',
  isTodo: true,
  find: ({ requirement: { source } }) => (source && isGone(source) ? [{}] : []),
  fixes: (_project, card) => [
    {
      label: message('fix.keep-card'),
      edits: [{ type: 'change-requirements', changes: [{ id: card.requirement.id, source: null }] }],
    },
    setCardAside(card),
  ],
});
