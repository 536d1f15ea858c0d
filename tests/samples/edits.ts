import { patched, unlessEmpty } from '../../core/collections';
import { applyEdits } from '../../core/edits/apply-edits';
import type { Edit, RequirementChange } from '../../schemas/edit';
import type { Needs } from '../../schemas/needs';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';

/** Applies edits. The functions below are shorthands for the common ones. */
export const edited = (project: Project, ...edits: Edit[]): Project => applyEdits(project, edits);

export const add = (...requirements: Requirement[]): Edit => ({ type: 'add-requirements', requirements });
export const remove = (...ids: string[]): Edit => ({ type: 'remove-requirements', ids });

export function change(id: string, fields: Omit<RequirementChange, 'id'>): Edit {
  return { type: 'change-requirements', changes: [{ id, ...fields }] };
}

export function link(from: string, to: string): Edit {
  return { type: 'add-links', links: [{ from, to, kind: 'reads' }] };
}

/** Sets these needs on each card and leaves its others. A need given as `undefined` goes back to being guessed. */
export function setNeeds(project: Project, ids: readonly string[], change: Needs): Edit {
  const changes = ids.map((id) => {
    const needs = patched(project.requirements.get(id)?.needs ?? {}, change);
    return { id, needs: unlessEmpty(needs) ?? null };
  });
  return { type: 'change-requirements', changes };
}
