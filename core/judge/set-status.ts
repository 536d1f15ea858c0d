import type { Edit } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import type { Status } from '../../schemas/requirement';
import { confirmNeeds } from './confirm-needs';

/** Agreeing to a card confirms its needs, so that what was agreed never shifts with a newer guesser. */
export function setStatus(project: Project, ids: readonly string[], status: Status): Edit[] {
  const changes = ids.map((id) => ({ id, status: status === 'proposed' ? null : status }));
  return [...(status === 'agreed' ? [confirmNeeds(project, ids)] : []), { type: 'change-requirements', changes }];
}
