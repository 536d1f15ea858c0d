import type { Translator } from '../../messages/translator';
import type { Edit, ReviewChange } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import type { AgendaItem, Baseline, Decision, DecisionKind, Review } from '../../schemas/review';
import { byId, groupBy } from '../collections';
import { memoize } from '../memoize';
import { randomId } from '../project/ids';
import { ruleById } from '../rules/all-rules';
import { ruleText } from '../rules/rule';

interface Reviews {
  readonly reviews?: readonly Review[];
}

const NO_REVIEWS: readonly Review[] = [];

/** Sorts oldest first, because a merge may leave the reviews out of order in the file. */
const sortedByDate = memoize((reviews: readonly Review[]) => reviews.toSorted((a, b) => a.date.localeCompare(b.date)));

export const endedReviews = ({ reviews = [] }: Reviews): Review[] =>
  sortedByDate(reviews).filter(({ seconds }) => seconds !== undefined);

/** The review that has not ended: it is running or was interrupted. */
export const activeReview = ({ reviews }: Reviews): Review | undefined =>
  reviews?.findLast(({ seconds }) => seconds === undefined);

/** A review is named by its date. The later ones of the same day are numbered. */
export function reviewLabel({ reviews = NO_REVIEWS }: Reviews, { id, date }: Review): string {
  const position = reviews.filter((each) => each.date === date).findIndex((each) => each.id === id);
  return position > 0 ? `${date} (${position + 1})` : date;
}

/** Parts the design, which a baseline copies, from the project's records and sources. */
function designOf(project: Project) {
  const {
    septet,
    nextId,
    conflicts,
    renumberings,
    importedCells,
    signatures,
    reviews,
    comments,
    documents,
    layout,
    graphLayout,
    assistant,
    ...design
  } = project;
  return {
    design,
    records: {
      septet,
      nextId,
      conflicts,
      renumberings,
      importedCells,
      signatures,
      reviews,
      documents,
      layout,
      ...(comments && { comments }),
      ...(graphLayout && { graphLayout }),
      ...(assistant && { assistant }),
    },
  };
}

export function baselineOf(project: Project): Baseline {
  const requirements = Array.from(project.requirements.values(), ({ source, ...card }) => card);
  return { ...designOf(project).design, requirements };
}

/** The project as it was when the last review ended, rebuilt from that review's baseline. */
export function lastReviewed(project: Project): Project | undefined {
  const baseline = endedReviews(project).findLast((review) => review.baseline)?.baseline;
  if (!baseline) return undefined;
  const rest = baseline.name === undefined ? project : designOf(project).records;
  return { ...rest, ...baseline, name: baseline.name ?? project.name, requirements: byId(baseline.requirements) };
}

export interface DatedDecision extends Decision {
  /** The label of its review. */
  readonly date: string;
}

const decisionsById = memoize((reviews: readonly Review[]): ReadonlyMap<string, DatedDecision[]> => {
  const all = sortedByDate(reviews).flatMap((review) => {
    const date = reviewLabel({ reviews }, review);
    return review.decisions.map((each) => ({ ...each, date }));
  });
  return groupBy(all, ({ on }) => on);
});

/** Everything that reviews have decided about a card, oldest first. */
export function decisionsOn({ reviews }: Reviews, id: string): readonly DatedDecision[] {
  return decisionsById(reviews ?? NO_REVIEWS).get(id) ?? [];
}

/** The decisions that leave something for later. */
export const FOLLOW_UP_KINDS: readonly string[] = ['dispute', 'defer', 'ask'] satisfies DecisionKind[];

/**
 * Given the decisions on one item, returns the disputes and deferrals that no later one settled, and the questions
 * that nobody answered.
 */
export function unresolvedDecisions<Each extends Decision>(decisions: readonly Each[]): Each[] {
  const settledAt = decisions.findLastIndex(
    ({ kind }) => !['note', 'split', 'resolve', ...FOLLOW_UP_KINDS].includes(kind),
  );
  const answered = new Set(decisions.map(({ answers }) => answers));
  return decisions.filter(({ id, kind }, index) =>
    kind === 'ask' ? !answered.has(id) : index > settledAt && FOLLOW_UP_KINDS.includes(kind),
  );
}

/** The unanswered questions about an item, from every review, oldest first. */
export function openQuestions(project: Reviews, id: string): DatedDecision[] {
  return unresolvedDecisions(decisionsOn(project, id)).filter(({ kind }) => kind === 'ask');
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

/** A rule's title. A review may name a rule that this version does not have. */
export function ruleTitle(id: string, t: Translator): string {
  const rule = ruleById(id);
  return rule ? t(ruleText(rule.id, 'title')) : id;
}

/** Summarises a decision in a few words, without its reason. */
export function describeDecision({ kind, class: to, from, rule, owner, answers }: Decision, t: Translator): string {
  if (answers) return t('decision.answer');
  const isMoved = from !== undefined && to !== undefined;
  if (kind === 'move' || (kind === 'fix' && isMoved)) return t('decision.move', { from, to: to ?? '' });
  if (kind === 'agree') return t('decision.agree', { name: to });
  if (kind === 'waive' || kind === 'fix') return t(`decision.${kind}`, { rule: rule && ruleTitle(rule, t) });
  return kind === 'defer' ? t('decision.defer', { owner }) : t(`decision.${kind}`);
}
