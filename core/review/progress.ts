import type { Edit } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import type { AgendaItem, Decision, Review } from '../../schemas/review';
import { groupBy, idsOf, patched, unlessEmpty } from '../collections';
import { memoize, memoizeBy } from '../memoize';
import { hasOpenComments } from '../project/comments';
import { agendaOf, changedSinceReview, problemsOf } from './agenda';
import { activeReview, baselineOf, openQuestions, unresolvedDecisions } from './reviews';

/** A review's decisions by item. A note decides nothing, unless it answers a question. */
export const decisionsByItem = memoize(({ decisions }: Review) =>
  groupBy(
    decisions.filter(({ kind, answers }) => kind !== 'note' || answers),
    ({ on }) => on,
  ),
);

/** A dispute, a deferral or a question hands an item on, with the problems that it had then. */
function isHandedOn(project: Project, item: AgendaItem, decisions: readonly Decision[]): boolean {
  const last = decisions.at(-1);
  if (!last || !unresolvedDecisions(decisions).includes(last)) return false;
  return problemsOf(project, item).every(({ key }) => last.problems?.includes(key) ?? true);
}

function isOpenNow(project: Project, item: AgendaItem, decisions: readonly Decision[]): boolean {
  const card = item.rule === undefined ? project.requirements.get(item.id) : undefined;
  if (card && decisions.length === 0) return true;
  if (isHandedOn(project, item, decisions)) return false;
  if (problemsOf(project, item).length > 0 || hasOpenComments(project, item.id)) return true;
  if (!card) return false;
  const askedHere = idsOf(decisions);
  return card.status !== 'agreed' || openQuestions(project, item.id).some(({ id }) => !askedHere.has(id));
}

/** The items that still have something open. For a review that has ended, they are those of its last moment. */
export const openItems = memoizeBy(
  (review: Review) => review,
  (project: Project, review): readonly AgendaItem[] =>
    review.agenda.filter((item) => {
      const decisions = decisionsByItem(review).get(item.id) ?? [];
      return review.seconds === undefined ? isOpenNow(project, item, decisions) : (item.open ?? decisions.length === 0);
    }),
);

/** The index of the next open item at or after `from`, wrapping around, or -1 if all are done. */
export function nextOpen(project: Project, review: Review, from = 0): number {
  const open = new Set(openItems(project, review));
  const later = review.agenda.findIndex((item, index) => index >= from && open.has(item));
  return later >= 0 ? later : review.agenda.findIndex((item) => open.has(item));
}

/** Ends the active review. It keeps what was left open, and the project as a baseline for later reviews and comparisons. */
export function endReview(project: Project, seconds: number): Edit[] {
  const active = activeReview(project);
  if (!active) return [];
  const open = idsOf(openItems(project, active));
  const decided = decisionsByItem(active);
  const topics = new Map(agendaOf(project).map(({ id, topic }) => [id, topic]));
  const agenda = active.agenda.map((item) => {
    const isOpen = open.has(item.id);
    if (isOpen !== decided.has(item.id)) return item;
    return patched(item, { open: isOpen, topic: isOpen ? (topics.get(item.id) ?? 'changed') : item.topic });
  });
  const unreviewed = [...changedSinceReview(project)].filter((id) => {
    const card = project.requirements.get(id);
    return card && card.status !== 'agreed' && !decided.has(id);
  });
  const ended = { seconds, agenda, unreviewed: unlessEmpty(unreviewed) ?? null, baseline: baselineOf(project) };
  const changes = (project.reviews ?? []).map(({ id }) =>
    id === active.id ? { id, ...ended } : { id, baseline: null },
  );
  return [{ type: 'change-reviews', changes }];
}
