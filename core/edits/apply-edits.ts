import type { Edit, SettingsChange } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import { applyMarkedChange } from './change';
import { withChangedTerms } from './changed-terms';
import { addClass, changeClass, changeLayout, removeClass } from './class-edits';
import { addComments, changeComments, removeComments } from './comment-edits';
import { removeConvention, storeConvention } from './convention-edits';
import { removeDocument, storeDocument } from './document-edits';
import { assertKnown } from './id-checks';
import { addLinks, removeLinks } from './link-edits';
import { addMap, changeMap, removeMap, removeTravel, storeTravel } from './map-edits';
import { withRenamedColumns } from './renamed-columns';
import { addRequirements, changeRequirements, orderRequirements, removeRequirements } from './requirement-edits';
import { addReviews, addSignatures, changeReviews, removeReviews, removeSignatures } from './review-edits';

/**
 * The project after these edits. What they leave alone keeps its identity, which is what every cache is keyed by.
 * If one does not fit the project as the earlier ones left it, this throws the reason and none is applied.
 */
export function applyEdits(project: Project, edits: readonly Edit[]): Project {
  return withChangedTerms(project, withRenamedColumns(project, edits.reduce(applyEdit, project)), edits);
}

/** One edit alone, without what `applyEdits` concludes from a whole list. It is for trying whether an edit fits. */
export function applyEdit(project: Project, edit: Edit): Project {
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
    case 'add-map':
      return addMap(project, edit.map);
    case 'change-map':
      return changeMap(project, edit.change);
    case 'remove-map':
      return removeMap(project, edit.id);
    case 'store-travel':
      return storeTravel(project, edit.travel);
    case 'remove-travel':
      return removeTravel(project, edit);
    case 'store-convention':
      return storeConvention(project, edit.convention);
    case 'remove-convention':
      return removeConvention(project, edit.convention);
    case 'change-layout':
      return changeLayout(project, edit.boxes);
    case 'add-links':
      return addLinks(project, edit.links);
    case 'remove-links':
      return removeLinks(project, edit.links);
    case 'store-document':
      return storeDocument(project, edit.document);
    case 'remove-document':
      return removeDocument(project, edit.id);
    case 'add-reviews':
      return addReviews(project, edit.reviews);
    case 'change-reviews':
      return changeReviews(project, edit.changes);
    case 'remove-reviews':
      return removeReviews(project, edit.ids);
    case 'add-comments':
      return addComments(project, edit.comments);
    case 'change-comments':
      return changeComments(project, edit.changes);
    case 'remove-comments':
      return removeComments(project, edit.ids);
    case 'add-signatures':
      return addSignatures(project, edit.signatures);
    case 'remove-signatures':
      return removeSignatures(project, edit.ids);
    case 'change-settings':
      return changeSettings(project, edit.change);
  }
}

function changeSettings(project: Project, change: SettingsChange): Project {
  for (const { requirements } of change.matchFlow?.transitions ?? []) {
    assertKnown('card', project.requirements, requirements);
  }
  return applyMarkedChange(project, change);
}
