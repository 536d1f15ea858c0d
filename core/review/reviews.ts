import type { Project } from '../../schemas/project';
import type { AgendaItem, Decision, DecisionKind, Review } from '../../schemas/review';
import { byId } from '../by-id';
import { cached } from '../cached';
import { groupBy } from '../group-by';

type Reviews = Pick<Project, 'reviews'>;

const NONE: readonly Review[] = [];

/** Oldest first. A merge may leave them in another order in the file. */
const inOrder = cached((reviews: readonly Review[]) => reviews.toSorted((a, b) => a.date.localeCompare(b.date)));

export const endedReviews = ({ reviews = [] }: Reviews): Review[] =>
  inOrder(reviews).filter(({ seconds }) => seconds !== undefined);

/** The review that is under way, or was interrupted. */
export const openReview = ({ reviews }: Reviews): Review | undefined =>
  reviews?.findLast(({ seconds }) => seconds === undefined);

/** The project as it was when the last review ended, in what that review kept of it. */
export function lastReviewed(project: Project): Project | undefined {
  const baseline = endedReviews(project).findLast((review) => review.baseline)?.baseline;
  if (!baseline) return undefined;
  const { game, classes, links, requirements } = baseline;
  return { ...project, game, classes, links, requirements: byId(requirements) };
}

export interface DatedDecision extends Decision {
  readonly date: string;
}

const bySubject = cached((reviews: readonly Review[]): ReadonlyMap<string, DatedDecision[]> => {
  const all = inOrder(reviews).flatMap(({ date, decisions }) => decisions.map((each) => ({ ...each, date })));
  return groupBy(all, ({ on }) => on);
});

/** Everything that reviews have decided about a card, oldest first. */
export function decisionsOn({ reviews }: Reviews, id: string): readonly DatedDecision[] {
  return bySubject(reviews ?? NONE).get(id) ?? [];
}

const LEFT_OPEN: readonly DecisionKind[] = ['dispute', 'defer', 'ask'];

/** Of these decisions on one thing, those that still wait for someone: nothing has settled it since. */
export function stillOpen<Each extends Decision>(decisions: readonly Each[]): Each[] {
  const settledAt = decisions.findLastIndex(({ kind }) => kind !== 'note' && !LEFT_OPEN.includes(kind));
  return decisions.slice(settledAt + 1).filter(({ kind }) => kind !== 'note');
}

/** The ids of what a review has decided. A note decides nothing. */
export const decidedIn = cached(
  ({ decisions }: Review): ReadonlySet<string> =>
    new Set(decisions.filter(({ kind }) => kind !== 'note').map(({ on }) => on)),
);

export function undecidedIn(review: Review): AgendaItem[] {
  return review.agenda.filter(({ id }) => !decidedIn(review).has(id));
}

/** The first item from this one on that is still to decide, going round to the start; -1 if there is none. */
export function nextUndecided(review: Review, from = 0): number {
  const { agenda } = review;
  const isLeft = (id: string): boolean => !decidedIn(review).has(id);
  const later = agenda.findIndex(({ id }, index) => index >= from && isLeft(id));
  return later >= 0 ? later : agenda.findIndex(({ id }) => isLeft(id));
}
