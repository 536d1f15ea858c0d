import type { Project } from '../../schemas/project';
import { termsOf } from '../contract/terms-of';
import { renameRequirements } from './rename-requirements';

/** The project with these cards under new ids, which it must not use yet. It means what it meant. */
export function renumbered(project: Project, newIds: ReadonlyMap<string, string>): Project {
  if (newIds.size === 0) return project;
  const renamed = renameRequirements(project, (id) => newIds.get(id) ?? id);
  return stillSigned(project, renamed, newIds);
}

/** A signature's digest covers the ids of a card's links. What was signed before the renumbering is signed after it. */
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
