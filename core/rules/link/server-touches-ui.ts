import { message } from '../../../messages/translator';
import { isUi } from '../../unreal/facts';
import { moveToAnswer } from '../fixes/move-card';
import { reverseLink, sendNotice } from '../fixes/reroute-link';
import { linkRule } from '../rule';

/** HUD and widgets exist only on their player’s machine. */
export const serverTouchesUi = linkRule({
  id: 'server-touches-ui',
  severity: 'error',
  onlineOnly: true,
  holds: ({ from, to }) => from.side === 'server' && isUi(to.facts),
  problem: (to) => message('seen.server-touches-ui', { to }),
  fixes: (project, linked) => [
    ...moveToAnswer(project, linked.to, 'named'),
    reverseLink(linked),
    ...sendNotice(project, linked),
  ],
});
