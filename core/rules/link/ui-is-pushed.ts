import { message } from '../../../messages/translator';
import { isUi } from '../../framework/facts';
import { sendNotice } from '../fixes/go-between';
import { moveToAnswer } from '../fixes/move-to-answer';
import { turnAround } from '../fixes/turn-around';
import { linkRule } from '../rule';

/** A widget that was not there when the value was pushed never gets it. */
export const uiIsPushed = linkRule({
  id: 'ui-is-pushed',
  severity: 'warning',
  holds: ({ kind, from, to }) => kind === 'writes' && from.isLogic && !isUi(from.facts) && isUi(to.facts),
  problem: (to) => message('seen.ui-is-pushed', { to }),
  fixes: (project, linked) => [
    turnAround(linked),
    ...moveToAnswer(project, linked.to, 'named'),
    ...sendNotice(project, linked),
  ],
});
