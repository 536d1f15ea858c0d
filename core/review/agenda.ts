import type { Project } from '../../schemas/project';
import { type AgendaItem, type AgendaTopic, TOPICS } from '../../schemas/review';
import { analyse } from '../analysis/analyse';
import { groupBy } from '../collections';
import { compareProjects } from '../compare/compare-projects';
import { type Assessment, type Finding, openProblems } from '../rules/finding';
import { decisionsOn, lastReviewed, unresolvedDecisions } from './reviews';

/** Findings that only the requirement's author can clear. */
const AUTHOR_RULES: readonly string[] = ['vague-requirement', 'compound-requirement'];

function topicOf(
  project: Project,
  card: Assessment,
  changed: ReadonlySet<string | undefined>,
): AgendaTopic | undefined {
  const { requirement, holder, sure, unchecked, findings } = card;
  const { id, status, skip } = requirement;
  const severity = openProblems(card)[0]?.severity;
  if (severity === 'error' || severity === 'warning') return severity;
  if (status === 'agreed') return undefined;
  const wasAsked = unresolvedDecisions(decisionsOn(project, id)).some(({ kind }) => kind === 'ask');
  if (wasAsked || findings.some(({ rule, waiver }) => AUTHOR_RULES.includes(rule) && !waiver)) return 'question';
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
export function agendaByClass(project: Project): AgendaItem[] {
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
