import type { Project } from '../../schemas/project';
import type { AgendaItem, Review } from '../../schemas/review';
import type { Edit } from '../edits/edit';
import { patched } from '../edits/patched';
import { unlessEmpty } from '../edits/unless-empty';
import { randomId } from '../project/ids';
import { openReview } from './reviews';

const storing = (reviews: Review[]): Edit => ({
  type: 'change-settings',
  change: { reviews: unlessEmpty(reviews) },
});

export function startReview(
  project: Project,
  start: { date: string; attendees: string[]; agenda: AgendaItem[] },
): Edit {
  return storing([...(project.reviews ?? []), { id: randomId(), ...start, decisions: [] }]);
}

/** Changes the review that is under way. */
export function changeReview(project: Project, change: (review: Review) => Partial<Review>): Edit {
  const open = openReview(project);
  return storing((project.reviews ?? []).map((each) => (each === open ? patched(each, change(each)) : each)));
}

/** For a review in which nothing was decided. */
export function dropReview(project: Project): Edit {
  return storing((project.reviews ?? []).filter((each) => each !== openReview(project)));
}

/** The project as it is now becomes what the next review, and any comparison, counts changes from. */
export function endReview(project: Project, seconds: number): Edit {
  const { game, classes, links, reviews = [] } = project;
  const requirements = Array.from(project.requirements.values(), ({ source, ...meaning }) => meaning);
  const baseline = { game, classes, requirements, links };
  const open = openReview(project);
  return storing(reviews.map((each) => patched(each, each === open ? { seconds, baseline } : { baseline: undefined })));
}
