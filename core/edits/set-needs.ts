import type { Needs } from '../../schemas/needs';
import type { Project } from '../../schemas/project';
import type { Edit } from './edit';
import { patched } from './patched';

/** Sets these needs on each card and leaves its others. A need given as `undefined` goes back to being guessed. */
export function setNeeds(project: Project, ids: readonly string[], change: Needs): Edit {
  const changes = ids.map((id) => {
    const needs = patched(project.requirements.get(id)?.needs ?? {}, change);
    return { id, needs: Object.keys(needs).length > 0 ? needs : undefined };
  });
  return { type: 'change-requirements', changes };
}
