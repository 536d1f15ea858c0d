import type { Link } from '../../schemas/link';
import type { DesignDocument } from '../../schemas/outline';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import type { Requirement } from '../../schemas/requirement';

/** The fields to set on the thing with this id. An optional field given as `undefined` is cleared. */
export type Change<Thing extends { id: string }> = Pick<Thing, 'id'> & Partial<Thing>;

/** What stands alone in a project, with no edit of its own. */
export type Settings = Omit<Project, 'septet' | 'classes' | 'requirements' | 'links' | 'documents'>;

/** Every change to a project is a list of these. Each takes many things at once, so a bulk edit stays linear. */
export type Edit =
  | { readonly type: 'add-requirements'; readonly requirements: readonly Requirement[]; readonly after?: string }
  | { readonly type: 'change-requirements'; readonly changes: readonly Change<Requirement>[] }
  | { readonly type: 'order-requirements'; readonly ids: readonly string[] }
  | { readonly type: 'remove-requirements'; readonly ids: readonly string[] }
  | { readonly type: 'add-class'; readonly class: ProjectClass }
  | { readonly type: 'change-class'; readonly change: Change<ProjectClass> }
  | { readonly type: 'remove-class'; readonly id: string }
  | { readonly type: 'add-links'; readonly links: readonly Link[] }
  | { readonly type: 'remove-links'; readonly links: readonly Link[] }
  | { readonly type: 'store-document'; readonly document: DesignDocument }
  | { readonly type: 'remove-document'; readonly id: string }
  | { readonly type: 'change-settings'; readonly change: Partial<Settings> };
