import { message } from '../../../messages/translator';
import { hasOwnedEnd, needsOwner } from '../../unreal/link-ends';
import { sendRequest } from '../fixes/reroute-link';
import { linkRule } from '../rule';

/** The engine drops a Server RPC that is called on an actor which the client does not own. */
export const rpcWithoutOwner = linkRule({
  id: 'rpc-without-owner',
  severity: 'error',
  onlineOnly: true,
  holds: (connection) => needsOwner(connection) && !hasOwnedEnd(connection),
  problem: (to) => message('seen.rpc-without-owner', { to }),
  fixes: (project, linked) => [sendRequest(project, linked)],
});
