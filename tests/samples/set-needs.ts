import { patched } from '../../core/edits/patched';
import { unlessEmpty } from '../../core/edits/unless-empty';
import type { Edit } from '../../schemas/edit';
import type { Needs } from '../../schemas/needs';
import type { Project } from '../../schemas/project';

/** Sets these needs on each card and leaves its others. A need given as `undefined` goes back to being guessed. */
export function setNeeds(project: Project, ids: readonly string[], change: Needs): Edit {
  const changes = ids.map((id) => {
    const needs = patched(project.requirements.get(id)?.needs ?? {}, change);
    return { id, needs: unlessEmpty(needs) ?? null };
  });
  return { type: 'change-requirements', changes };
}
