import type { ReviewChange } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import type { Review } from '../../schemas/review';
import type { Signature } from '../../schemas/signature';
import { byId, idsOf, patched, unlessEmpty } from '../collections';
import { applyChange } from './change';
import { assertKnown, assertNew, missing } from './id-checks';

// Reviews and signatures are records of the past, so the cards that they name need not exist any more.

export function addReviews(project: Project, added: readonly Review[]): Project {
  const { reviews = [] } = project;
  assertNew('review', idsOf(reviews), added);
  return added.length === 0 ? project : { ...project, reviews: [...reviews, ...added] };
}

export function changeReviews(project: Project, changes: readonly ReviewChange[]): Project {
  const reviews = byId(project.reviews ?? []);
  for (const change of changes) {
    const review = reviews.get(change.id);
    if (!review) throw missing('review', change.id);
    reviews.set(review.id, applyChange(review, change));
  }
  return changes.length === 0 ? project : patched(project, { reviews: [...reviews.values()] });
}

export function removeReviews(project: Project, ids: readonly string[]): Project {
  const { reviews = [] } = project;
  assertKnown('review', idsOf(reviews), ids);
  return ids.length === 0 ? project : patched(project, { reviews: without(reviews, ids) });
}

export function addSignatures(project: Project, added: readonly Signature[]): Project {
  const { signatures = [] } = project;
  assertNew('signature', idsOf(signatures), added);
  return added.length === 0 ? project : { ...project, signatures: [...signatures, ...added] };
}

export function removeSignatures(project: Project, ids: readonly string[]): Project {
  const { signatures = [] } = project;
  assertKnown('signature', idsOf(signatures), ids);
  return ids.length === 0 ? project : patched(project, { signatures: without(signatures, ids) });
}

function without<Thing extends { id: string }>(things: readonly Thing[], ids: readonly string[]): Thing[] | undefined {
  return unlessEmpty(things.filter(({ id }) => !ids.includes(id)));
}
