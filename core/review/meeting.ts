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

/** Changes the active review. */
export function changeReview(project: Project, change: (review: Review) => Partial<Review>): Edit {
  const active = openReview(project);
  return storing((project.reviews ?? []).map((each) => (each === active ? patched(each, change(each)) : each)));
}

/** Removes the active review. It is meant for a review in which nothing was decided. */
export function dropReview(project: Project): Edit {
  return storing((project.reviews ?? []).filter((each) => each !== openReview(project)));
}

/** Ends the active review and stores the current project as the baseline for later reviews and comparisons. */
export function endReview(project: Project, seconds: number): Edit {
  const { game, classes, links, reviews = [] } = project;
  const requirements = Array.from(project.requirements.values(), ({ source, ...withoutSource }) => withoutSource);
  const baseline = { game, classes, requirements, links };
  const active = openReview(project);
  return storing(
    reviews.map((each) => patched(each, each === active ? { seconds, baseline } : { baseline: undefined })),
  );
}
