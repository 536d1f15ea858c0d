import { message } from '../../../messages/translator';
import { moveToAnswer } from '../fixes/move-card';
import { meanOwnPlayer, publishCopy, showToEveryone } from '../fixes/reroute-link';
import { linkRule } from '../rule';

/** A scoreboard needs every player’s value, and a client receives only its own private ones. */
export const readsOthersPrivateData = linkRule({
  id: 'reads-others-private-data',
  severity: 'error',
  onlineOnly: true,
  holds: ({ kind, from, to, otherPlayer }) =>
    kind === 'reads' &&
    from.side === 'client' &&
    (from.isCollective || otherPlayer) &&
    to.isData &&
    to.isPersonal &&
    (to.facts.family === 'PlayerController' || to.seenBy === 'owner'),
  problem: (to) => message('seen.reads-others-private-data', { to }),
  fixes: (project, linked) => [
    ...moveToAnswer(project, linked.to, 'named'),
    ...showToEveryone(project, linked.to),
    ...publishCopy(project, linked),
    ...meanOwnPlayer(linked),
  ],
});
