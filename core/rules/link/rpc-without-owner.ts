import { message } from '../../../messages/translator';
import type { Project } from '../../../schemas/project';
import { classById } from '../../project/classes';
import { childrenOf } from '../../project/hierarchy';
import { referenceError } from '../../project/references';
import { hasOwnedEnd, needsOwner } from '../../unreal/link-ends';
import type { Fix } from '../finding';
import { sendRequest } from '../fixes/reroute-link';
import type { Holder } from '../read-card';
import { linkRule } from '../rule';

/** The engine drops a Server RPC that is called on an actor which the client does not own. */
export const rpcWithoutOwner = linkRule({
  id: 'rpc-without-owner',
  severity: 'error',
  onlineOnly: true,
  holds: (connection) => needsOwner(connection) && !hasOwnedEnd(connection),
  problem: (to) => message('seen.rpc-without-owner', { to }),
  fixes: (project, linked) => [...ownLikeSiblings(project, linked.to.holder), sendRequest(project, linked)],
});

/** A door should not be given an owner, but a weapon should if the other weapons have one. */
function ownLikeSiblings(project: Project, holder: Holder | undefined): Fix[] {
  const target = classById(project, holder?.classId);
  const parent = classById(project, target?.parent);
  const ownerId = parent && childrenOf(project, parent).find(({ ownedBy }) => ownedBy)?.ownedBy;
  const owner = classById(project, ownerId);
  if (!target || !owner || referenceError(project, target, 'ownedBy', owner.id)) return [];
  const label = message('fix.give-owner', { name: target.name, owner: owner.name });
  return [{ label, edits: [{ type: 'change-class', change: { id: target.id, ownedBy: owner.id } }] }];
}
