import { message } from '../../../messages/translator';
import { isUnconnected } from '../../unreal/facts';
import { moveToAnswer } from '../fixes/move-card';
import { meanOwnPlayer, publishCopy, sendRequest } from '../fixes/reroute-link';
import { linkRule } from '../rule';
import { readsOthersPrivateData } from './reads-others-private-data';

/** A client has no copy of another player's controller, abilities, screen or GameInstance. */
export const reachesOtherPlayer = linkRule({
  id: 'reaches-other-player',
  severity: 'error',
  onlineOnly: true,
  holds: (connection) => {
    const { from, to, otherPlayer } = connection;
    const isAbsent = to.facts.existsOn === 'serverAndOwner' || (isUnconnected(to.facts) && to.facts.onePer !== 'thing');
    return otherPlayer && from.side === 'client' && isAbsent && !readsOthersPrivateData.holds(connection);
  },
  problem: (to) => message('seen.reaches-other-player', { to }),
  fixes: (project, linked) => [
    ...moveToAnswer(project, linked.to, 'named'),
    ...(linked.link.kind === 'reads' ? publishCopy(project, linked) : [sendRequest(project, linked)]),
    ...meanOwnPlayer(linked),
  ],
});
