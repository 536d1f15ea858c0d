import type { Edit, ReviewChange } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import type { AgendaItem, Review } from '../../schemas/review';
import { randomId } from '../project/ids';
import { openReview } from './reviews';

export function startReview(start: { date: string; attendees: string[]; agenda: AgendaItem[] }): Edit {
  return { type: 'add-reviews', reviews: [{ id: randomId(), ...start, decisions: [] }] };
}

/** Changes the active review. */
export function changeReview(project: Project, change: (review: Review) => Omit<ReviewChange, 'id'>): Edit {
  const active = openReview(project);
  return { type: 'change-reviews', changes: active ? [{ ...change(active), id: active.id }] : [] };
}

/** Removes the active review. It is meant for a review in which nothing was decided. */
export function dropReview(project: Project): Edit {
  const active = openReview(project);
  return { type: 'remove-reviews', ids: active ? [active.id] : [] };
}

/** Ends the active review and stores the current project as the baseline for later reviews and comparisons. */
export function endReview(project: Project, seconds: number): Edit {
  const { game, classes, links, reviews = [] } = project;
  const requirements = Array.from(project.requirements.values(), ({ source, ...withoutSource }) => withoutSource);
  const baseline = { game, classes, requirements, links };
  const active = openReview(project);
  const changes = reviews.map(({ id }) => (id === active?.id ? { id, seconds, baseline } : { id, baseline: null }));
  return { type: 'change-reviews', changes };
}
