import { message } from '../../../messages/translator';
import { isUi } from '../../unreal/facts';
import { moveToAnswer } from '../fixes/move-card';
import { reverseLink, sendNotice } from '../fixes/reroute-link';
import { linkRule } from '../rule';

/** A widget that was not there when the value was pushed never gets it. */
export const uiIsPushed = linkRule({
  id: 'ui-is-pushed',
  severity: 'warning',
  holds: ({ kind, from, to }) => kind === 'writes' && from.isLogic && !isUi(from.facts) && isUi(to.facts),
  problem: (to) => message('seen.ui-is-pushed', { to }),
  fixes: (project, linked) => [
    reverseLink(linked),
    ...moveToAnswer(project, linked.to, 'named'),
    ...sendNotice(project, linked),
  ],
});
