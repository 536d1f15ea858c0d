import { message } from '../../../messages/translator';
import { isUi } from '../../framework/facts';
import { sendNotice } from '../fixes/go-between';
import { moveToAnswer } from '../fixes/move-to-answer';
import { turnAround } from '../fixes/turn-around';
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
    turnAround(linked),
    ...sendNotice(project, linked),
  ],
});
