import type { Project } from '../../schemas/project';
import { dutiesOf } from '../analysis/duties-of';
import type { DutyId } from '../unreal/duties';

/** The narrowest first, since a value for its owner alone is replicated too. */
const REPLICATIONS = [
  'owner-only',
  'team-only',
  'replicate',
  'server-rpc',
  'multicast',
  'client-rpc',
  'save-to-slot',
] as const satisfies readonly DutyId[];

export type Replication = (typeof REPLICATIONS)[number];

/** How a placed card crosses the network or the end of a session, if it does. */
export function replicationOf(project: Project, id: string): Replication | undefined {
  const duties = dutiesOf(project, id);
  return REPLICATIONS.find((each) => duties.some((duty) => duty.id === each));
}
