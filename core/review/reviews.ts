import type { Project } from '../../schemas/project';
import type { AgendaItem, Decision, DecisionKind, Review } from '../../schemas/review';
import { byId } from '../by-id';
import { cached } from '../cached';
import { groupBy } from '../group-by';

type Reviews = Pick<Project, 'reviews'>;

const NONE: readonly Review[] = [];

/** Sorts oldest first, because a merge may leave the reviews out of order in the file. */
const inOrder = cached((reviews: readonly Review[]) => reviews.toSorted((a, b) => a.date.localeCompare(b.date)));

export const endedReviews = ({ reviews = [] }: Reviews): Review[] =>
  inOrder(reviews).filter(({ seconds }) => seconds !== undefined);

/** The review that has not ended: it is running or was interrupted. */
export const openReview = ({ reviews }: Reviews): Review | undefined =>
  reviews?.findLast(({ seconds }) => seconds === undefined);

/** The project as it was when the last review ended, rebuilt from that review's baseline. */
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

/** Given the decisions on one item, returns the disputes, deferrals and questions that no later one resolved. */
export function stillOpen<Each extends Decision>(decisions: readonly Each[]): Each[] {
  const resolvedAt = decisions.findLastIndex(({ kind }) => kind !== 'note' && !LEFT_OPEN.includes(kind));
  return decisions.slice(resolvedAt + 1).filter(({ kind }) => kind !== 'note');
}

/** The ids of the agenda items that a review has decided. A note does not count as a decision. */
export const decidedIn = cached(
  ({ decisions }: Review): ReadonlySet<string> =>
    new Set(decisions.filter(({ kind }) => kind !== 'note').map(({ on }) => on)),
);

export function undecidedIn(review: Review): AgendaItem[] {
  return review.agenda.filter(({ id }) => !decidedIn(review).has(id));
}

/** The index of the next undecided item at or after `from`, wrapping around, or -1 if all are decided. */
export function nextUndecided(review: Review, from = 0): number {
  const { agenda } = review;
  const isUndecided = (id: string): boolean => !decidedIn(review).has(id);
  const later = agenda.findIndex(({ id }, index) => index >= from && isUndecided(id));
  return later >= 0 ? later : agenda.findIndex(({ id }) => isUndecided(id));
}
