import type { Translator } from '../../messages/translator';
import type { Edit, ReviewChange } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import type { AgendaItem, Decision, DecisionKind, Review } from '../../schemas/review';
import { byId, groupBy } from '../collections';
import { memoize } from '../memoize';
import { randomId } from '../project/ids';

type Reviews = Pick<Project, 'reviews'>;

const NO_REVIEWS: readonly Review[] = [];

/** Sorts oldest first, because a merge may leave the reviews out of order in the file. */
const sortedByDate = memoize((reviews: readonly Review[]) => reviews.toSorted((a, b) => a.date.localeCompare(b.date)));

export const endedReviews = ({ reviews = [] }: Reviews): Review[] =>
  sortedByDate(reviews).filter(({ seconds }) => seconds !== undefined);

/** The review that has not ended: it is running or was interrupted. */
export const activeReview = ({ reviews }: Reviews): Review | undefined =>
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

const decisionsById = memoize((reviews: readonly Review[]): ReadonlyMap<string, DatedDecision[]> => {
  const all = sortedByDate(reviews).flatMap(({ date, decisions }) => decisions.map((each) => ({ ...each, date })));
  return groupBy(all, ({ on }) => on);
});

/** Everything that reviews have decided about a card, oldest first. */
export function decisionsOn({ reviews }: Reviews, id: string): readonly DatedDecision[] {
  return decisionsById(reviews ?? NO_REVIEWS).get(id) ?? [];
}

const UNRESOLVED_KINDS: readonly DecisionKind[] = ['dispute', 'defer', 'ask'];

/** Given the decisions on one item, returns the disputes, deferrals and questions that no later one resolved. */
export function unresolvedDecisions<Each extends Decision>(decisions: readonly Each[]): Each[] {
  const resolvedAt = decisions.findLastIndex(({ kind }) => kind !== 'note' && !UNRESOLVED_KINDS.includes(kind));
  return decisions.slice(resolvedAt + 1).filter(({ kind }) => kind !== 'note');
}

/** The ids of the agenda items that a review has decided. A note does not count as a decision. */
export const decidedIn = memoize(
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

export function startReview(start: { date: string; attendees: string[]; agenda: AgendaItem[] }): Edit {
  return { type: 'add-reviews', reviews: [{ id: randomId(), ...start, decisions: [] }] };
}

/** Changes the active review. */
export function changeReview(project: Project, change: (review: Review) => Omit<ReviewChange, 'id'>): Edit {
  const active = activeReview(project);
  return { type: 'change-reviews', changes: active ? [{ ...change(active), id: active.id }] : [] };
}

/** Removes the active review. It is meant for a review in which nothing was decided. */
export function discardReview(project: Project): Edit {
  const active = activeReview(project);
  return { type: 'remove-reviews', ids: active ? [active.id] : [] };
}

/** Ends the active review and stores the current project as the baseline for later reviews and comparisons. */
export function endReview(project: Project, seconds: number): Edit {
  const { game, classes, links, reviews = [] } = project;
  const requirements = Array.from(project.requirements.values(), ({ source, ...withoutSource }) => withoutSource);
  const baseline = { game, classes, requirements, links };
  const active = activeReview(project);
  const changes = reviews.map(({ id }) => (id === active?.id ? { id, seconds, baseline } : { id, baseline: null }));
  return { type: 'change-reviews', changes };
}

/** Summarises a decision in a few words, without its reason. */
export function describeDecision({ kind, class: to, from, rule, owner }: Decision, t: Translator): string {
  const isMoved = from !== undefined && to !== undefined;
  if (kind === 'move' || (kind === 'fix' && isMoved)) return t('decision.move', { from, to: to ?? '' });
  if (kind === 'agree') return t('decision.agree', { name: to });
  if (kind === 'waive' || kind === 'fix') return t(`decision.${kind}`, { rule: rule ?? '' });
  return kind === 'defer' ? t('decision.defer', { owner }) : t(`decision.${kind}`);
}
