import { message } from '../../../messages/translator';
import { isServerOnly } from '../../unreal/facts';
import { moveToAnswer } from '../fixes/move-card';
import { publishCopy, showToEveryone } from '../fixes/reroute-link';
import { linkRule } from '../rule';

/** What stays on the server is null, or still its default, on a client. */
export const clientReadsServerOnly = linkRule({
  id: 'client-reads-server-only',
  severity: 'error',
  onlineOnly: true,
  holds: ({ kind, from, to }) =>
    kind === 'reads' && from.side === 'client' && (isServerOnly(to.facts) || (to.isData && to.seenBy === 'server')),
  problem: (to) => message('seen.client-reads-server-only', { to }),
  fixes: (project, linked) => [
    ...moveToAnswer(project, linked.to, 'named'),
    ...publishCopy(project, linked),
    ...showToEveryone(project, linked.to),
  ],
});
