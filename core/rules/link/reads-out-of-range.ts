import { message } from '../../../messages/translator';
import { isBody } from '../../unreal/facts';
import { moveToAnswer } from '../fixes/move-card';
import { publishCopy } from '../fixes/reroute-link';
import { linkRule } from '../rule';

/** A client has only the bodies within 150 m of its own, and none for a dead player. */
export const readsOutOfRange = linkRule({
  id: 'reads-out-of-range',
  severity: 'warning',
  onlineOnly: true,
  holds: ({ kind, from, to, otherPlayer }) =>
    kind === 'reads' &&
    from.side === 'client' &&
    (from.isCollective || otherPlayer) &&
    isBody(to.facts) &&
    to.facts.existsOn === 'inRange',
  problem: (to) => message('seen.reads-out-of-range', { to }),
  fixes: (project, linked) => [...moveToAnswer(project, linked.to, 'named'), ...publishCopy(project, linked)],
});
