import { message } from '../../../messages/translator';
import { isUi } from '../../unreal/facts';
import { moveToAnswer } from '../fixes/move-card';
import { reverseLink } from '../fixes/reroute-link';
import { linkRule } from '../rule';

/** A widget may be closed, or not yet built, when the game asks it. */
export const logicReadsUi = linkRule({
  id: 'logic-reads-ui',
  severity: 'warning',
  holds: ({ kind, from, to }) => kind === 'reads' && from.isLogic && !isUi(from.facts) && isUi(to.facts),
  problem: (to) => message('seen.logic-reads-ui', { to }),
  fixes: (project, linked) => [...moveToAnswer(project, linked.to, 'named'), reverseLink(linked)],
});
