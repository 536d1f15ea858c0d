import type { Project } from '../../schemas/project';
import { addClass, changeClass, removeClass } from './class-edits';
import { removeDocument, storeDocument } from './document-edits';
import type { Edit } from './edit';
import { addLinks, removeLinks } from './link-edits';
import { patched } from './patched';
import { addRequirements, changeRequirements, orderRequirements, removeRequirements } from './requirement-edits';

/** The project after these edits. What they leave alone keeps its identity, which is what every cache is keyed by. */
export function applyEdits(project: Project, edits: readonly Edit[]): Project {
  return edits.reduce(applyEdit, project);
}

function applyEdit(project: Project, edit: Edit): Project {
  switch (edit.type) {
    case 'add-requirements':
      return addRequirements(project, edit.requirements, edit.after);
    case 'change-requirements':
      return changeRequirements(project, edit.changes);
    case 'order-requirements':
      return orderRequirements(project, edit.ids);
    case 'remove-requirements':
      return removeRequirements(project, edit.ids);
    case 'add-class':
      return addClass(project, edit.class);
    case 'change-class':
      return changeClass(project, edit.change);
    case 'remove-class':
      return removeClass(project, edit.id);
    case 'add-links':
      return addLinks(project, edit.links);
    case 'remove-links':
      return removeLinks(project, edit.links);
    case 'store-document':
      return storeDocument(project, edit.document);
    case 'remove-document':
      return removeDocument(project, edit.id);
    case 'change-settings':
      return patched(project, edit.change);
  }
}
