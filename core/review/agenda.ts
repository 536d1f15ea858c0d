import type { Project } from '../../schemas/project';
import { type AgendaItem, TOPICS, type Topic } from '../../schemas/review';
import { compareProjects } from '../compare/compare-projects';
import { groupBy } from '../group-by';
import { analyse } from '../judge/analyse';
import type { Assessment, Finding } from '../judge/analysis';
import { openProblems } from '../judge/open-problems';
import { decisionsOn, lastReviewed, stillOpen } from './reviews';

/** Findings that only the requirement's author can clear. */
const QUESTIONS: readonly string[] = ['vague-requirement', 'compound-requirement'];

function topicOf(project: Project, card: Assessment, changed: ReadonlySet<string | undefined>): Topic | undefined {
  const { requirement, holder, sure, unchecked, findings } = card;
  const { id, status, skip } = requirement;
  const severity = openProblems(card)[0]?.severity;
  if (severity === 'error' || severity === 'warning') return severity;
  if (status === 'agreed') return undefined;
  const wasAsked = stillOpen(decisionsOn(project, id)).some(({ kind }) => kind === 'ask');
  if (wasAsked || findings.some(({ rule, waiver }) => QUESTIONS.includes(rule) && !waiver)) return 'question';
  if (status === 'disputed' || status === 'deferred') return status;
  if (!skip && !holder) return 'unplaced';
  if (!skip && (unchecked || !sure)) return 'unsure';
  return changed.has(id) ? 'changed' : undefined;
}

function changedSinceReview(project: Project): Set<string | undefined> {
  const before = lastReviewed(project);
  const changes = before ? compareProjects(before, project).changes : [];
  const significant = changes.filter(
    ({ of, kind }) => of === 'requirement' && kind !== 'changed' && kind !== 'renumbered',
  );
  return new Set(significant.map(({ id }) => id));
}

/** Lists what needs a decision, most severe first. Each card appears once, under its most severe topic. */
export function agendaOf(project: Project): AgendaItem[] {
  const { cards, findings } = analyse(project);
  const changed = changedSinceReview(project);
  const projectItems = findings.flatMap(({ key, rule, severity, requirement }): AgendaItem[] =>
    requirement === undefined && severity !== 'info' ? [{ id: key, topic: severity, rule }] : [],
  );
  const cardItems = [...cards].flatMap(([id, card]): AgendaItem[] => {
    const topic = topicOf(project, card, changed);
    return topic ? [{ id, topic }] : [];
  });
  return [...projectItems, ...cardItems].sort((a, b) => TOPICS.indexOf(a.topic) - TOPICS.indexOf(b.topic));
}

/** An agenda of every placed card, ordered by class. */
export function walkOf(project: Project): AgendaItem[] {
  const changed = changedSinceReview(project);
  const byClass = groupBy(analyse(project).cards.values(), ({ holder }) => holder?.classId);
  return project.classes
    .flatMap(({ id }) => byClass.get(id) ?? [])
    .map((card) => ({ id: card.requirement.id, topic: topicOf(project, card, changed) ?? 'walk' }));
}

/** The finding that an agenda item is about, unless it has been resolved. */
export function findingOf(project: Project, { id, rule }: AgendaItem): Finding | undefined {
  const { cards, findings } = analyse(project);
  if (rule !== undefined) return findings.find(({ key }) => key === id);
  const card = cards.get(id);
  return card && openProblems(card)[0];
}
