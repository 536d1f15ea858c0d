import { message } from '../../../messages/translator';
import { moveToAnswer } from '../fixes/move-card';
import { followsConvention } from '../read-card';
import { cardRule } from '../rule';

/** The team has said where cards like this one go. */
export const againstConvention = cardRule({
  id: 'against-convention',
  severity: 'warning',
  find: (card) => {
    const { convention, holder } = card;
    if (!convention || !holder || followsConvention(card, holder)) return [];
    const { className: name, reason } = convention;
    return [
      {
        message: message('seen.against-convention', { name }),
        reason: reason ? message('because.team', { reason }) : undefined,
      },
    ];
  },
  fixes: (project, card) => moveToAnswer(project, card),
});
