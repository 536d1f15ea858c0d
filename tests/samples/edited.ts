import { applyEdits } from '../../core/edits/apply-edits';
import type { Edit, RequirementChange } from '../../schemas/edit';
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
