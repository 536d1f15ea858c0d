import type { Project } from '../../schemas/project';
import { type AgendaItem, type AgendaTopic, TOPICS } from '../../schemas/review';
import { analyse } from '../analysis/analyse';
import { groupBy, idsOf } from '../collections';
import { compareProjects } from '../compare/compare-projects';
import { outdatedAgreements } from '../edits/changed-terms';
import { isJudged } from '../project/classes';
import { commentsBySubject, hasOpenComments, isContested } from '../project/comments';
import { type Assessment, type Finding, openProblems } from '../rules/finding';
import { endedReviews, lastReviewed, openQuestions } from './reviews';

/** Findings that only the requirement's author can clear. */
const AUTHOR_RULES: readonly string[] = ['vague-requirement', 'compound-requirement'];

function commentTopic(project: Project, key: string): 'contested' | 'comment' | undefined {
  if (!hasOpenComments(project, key)) return undefined;
  return isContested(project, key) ? 'contested' : 'comment';
}

const byTopic = (a: AgendaItem, b: AgendaItem): number => TOPICS.indexOf(a.topic) - TOPICS.indexOf(b.topic);

function topicOf(project: Project, card: Assessment, changed: ReadonlySet<string>): AgendaTopic | undefined {
  const { requirement, holder, sure, unchecked, findings } = card;
  const { id, status } = requirement;
  const severity = openProblems(card)[0]?.severity;
  if (severity === 'error' || severity === 'warning') return severity;
  const commented = commentTopic(project, id);
  if (commented === 'contested') return commented;
  if (openQuestions(project, id).length > 0) return 'question';
  if (commented) return commented;
  if (status === 'agreed') return undefined;
  if (findings.some(({ rule, waiver }) => AUTHOR_RULES.includes(rule) && !waiver)) return 'question';
  if (status === 'disputed' || status === 'deferred') return status;
  if (isJudged(requirement) && !holder) return 'unplaced';
  if (requirement.assistant) return 'assistant';
  if (isJudged(requirement) && (unchecked || !sure)) return 'unsure';
  return changed.has(id) ? 'changed' : undefined;
}

/** The cards that changed after the last review or lost their agreement, and the changed ones that it left. */
export function changedSinceReview(project: Project): Set<string> {
  const before = lastReviewed(project);
  const last = endedReviews(project).at(-1);
  if (!before || !last) return new Set();
  const changed = compareProjects(before, project).changes.flatMap(({ of, kind, id }) =>
    of === 'requirement' && kind !== 'changed' && kind !== 'renumbered' ? (id ?? []) : [],
  );
  const decided = new Set(last.decisions.map(({ on, kind }) => kind !== 'note' && on));
  const left = last.agenda.filter(({ id, topic, open }) => open ?? (topic === 'changed' && !decided.has(id)));
  const noLongerAgreed = outdatedAgreements(project, before);
  return new Set([...changed, ...noLongerAgreed, ...idsOf(left), ...(last.unreviewed ?? [])]);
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
  const commentItems = agendaOfComments(project).filter(({ id }) => !project.requirements.has(id));
  return [...projectItems, ...cardItems, ...commentItems].sort(byTopic);
}

/** An agenda of the cards and classes that have open comments, even those that are gone. Disagreements come first. */
export function agendaOfComments(project: Project): AgendaItem[] {
  return [...commentsBySubject(project).keys()]
    .flatMap((id): AgendaItem[] => {
      const topic = commentTopic(project, id);
      return topic ? [{ id, topic }] : [];
    })
    .sort(byTopic);
}

/** An agenda of every placed card, ordered by class. */
export function agendaByClass(project: Project): AgendaItem[] {
  const changed = changedSinceReview(project);
  const byClass = groupBy(analyse(project).cards.values(), ({ holder }) => holder?.classId);
  return project.classes
    .flatMap(({ id }) => byClass.get(id) ?? [])
    .map((card) => ({ id: card.requirement.id, topic: topicOf(project, card, changed) ?? 'walk' }));
}

/** An agenda item's errors and warnings that are neither resolved nor waived, the worst first. */
export function problemsOf(project: Project, { id, rule }: AgendaItem): Finding[] {
  const { cards, findings } = analyse(project);
  if (rule !== undefined) return findings.filter(({ key, severity }) => key === id && severity !== 'info');
  const card = cards.get(id);
  return card ? openProblems(card) : [];
}

/** The problem of an agenda item that is to be decided next. */
export const findingOf = (project: Project, item: AgendaItem): Finding | undefined => problemsOf(project, item)[0];

/** The items for what an edit brought about: new problems, new cards, and cards that are no longer agreed. */
export function raisedItems(before: Project, after: Project): AgendaItem[] {
  const known = new Set(analyse(before).findings.map(({ key, severity }) => `${severity} ${key}`));
  const problems = analyse(after).findings.flatMap(({ key, rule, severity, requirement }): AgendaItem[] => {
    if (severity === 'info' || known.has(`${severity} ${key}`)) return [];
    return [requirement === undefined ? { id: key, topic: severity, rule } : { id: requirement, topic: severity }];
  });
  const changed = [...after.requirements.values()].flatMap(({ id, status }): AgendaItem[] => {
    const was = before.requirements.get(id);
    return !was || (was.status === 'agreed' && !status) ? [{ id, topic: 'changed' }] : [];
  });
  return [...groupBy([...problems, ...changed], ({ id }) => id).values()].flatMap(([worst]) => worst ?? []);
}
