import type { Project } from '../../schemas/project';
import { termsOf } from '../contract/terms-of';
import { renameRequirements } from './rename-requirements';

/** Gives cards new ids without changing the project's meaning. The new ids must be unused. */
export function renumbered(project: Project, newIds: ReadonlyMap<string, string>): Project {
  if (newIds.size === 0) return project;
  const renamed = renameRequirements(project, (id) => newIds.get(id) ?? id);
  return stillSigned(project, renamed, newIds);
}

/** A signature's digest includes the ids in a card's links, so it is recomputed to keep signed cards signed. */
function stillSigned(before: Project, after: Project, newIds: ReadonlyMap<string, string>): Project {
  if (!after.signatures) return after;
  const lines = new Map<string, string>();
  for (const card of before.requirements.values()) {
    const renamed = after.requirements.get(newIds.get(card.id) ?? card.id) ?? card;
    lines.set(`${renamed.id} ${termsOf(before, card)}`, `${renamed.id} ${termsOf(after, renamed)}`);
  }
  const signatures = after.signatures.map((each) => ({
    ...each,
    covers: each.covers.map((line) => lines.get(line) ?? line),
  }));
  return { ...after, signatures };
}
