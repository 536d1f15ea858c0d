import type { AnswersFile, ReviewerAnswer } from '../../schemas/answers';
import type { ProjectComment } from '../../schemas/comment';
import type { Edit } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import { setStatus } from '../actions/card-actions';
import { groupBy, idsOf, patched, sortedBy } from '../collections';
import { digestOf } from '../contract/digest';
import { applyEdits } from '../edits/apply-edits';
import { setResolved } from '../edits/comment-edits';
import {
  changesSince,
  commentsOn,
  hasOpenComments,
  isBareAgreement,
  isContested,
  personKey,
  subjectKey,
} from '../project/comments';
import { agendaOfComments } from './agenda';
import { uncontestedCards } from './decide';
import { activeReview, changeReview } from './reviews';

/** What becomes of an answer: `known` is here already, and `older` gives way to the same person's later answer. */
export const ANSWER_FATES = ['new', 'withdrawn', 'known', 'older'] as const;
export type AnswerFate = (typeof ANSWER_FATES)[number];

/** What the answers about one card or class come to, the most pressing first. */
export const OUTCOMES = ['contested', 'changed', 'raised', 'agreed'] as const;
export type AnswersOutcome = (typeof OUTCOMES)[number];

export interface AnswersPlan {
  /** For each file, what becomes of each of its answers. */
  readonly fates: ReadonlyMap<AnswersFile, readonly AnswerFate[]>;
  /** By subject key, for each card or class that gets a new answer. */
  readonly outcomes: ReadonlyMap<string, AnswersOutcome>;
  readonly edits: readonly Edit[];
  /** The project with the answers in it. */
  readonly after: Project;
  /** The proposed cards that got agreements alone, are as their reviewers saw them, and have no problem. */
  readonly agreeable: readonly string[];
}

interface GivenAnswer {
  readonly file: AnswersFile;
  readonly comment: ProjectComment;
}

const timeOf = ({ answered = '' }: ProjectComment): number => Date.parse(answered);
const isWithdrawal = ({ stance, text }: ProjectComment): boolean => stance === undefined && text === '';

/** Turns reviewers' answers into comments. Of one person's answers about one card or class, the latest stands. */
export function planAnswers(project: Project, files: readonly AnswersFile[]): AnswersPlan {
  const given = files.flatMap((file) =>
    file.answers.map((answer): GivenAnswer => ({ file, comment: commentOf(project, file.reviewer, answer) })),
  );
  const known = idsOf(project.comments ?? []);
  const fates = new Map(files.map((file): [AnswersFile, AnswerFate[]] => [file, []]));
  const added: ProjectComment[] = [];
  const replaced: ProjectComment[] = [];

  function take(comment: ProjectComment): AnswerFate | undefined {
    if (known.has(comment.id)) return 'known';
    const earlier = commentsOn(project, subjectKey(comment)).filter(
      ({ answered, author }) => answered && personKey(author) === personKey(comment.author),
    );
    if (earlier.some((each) => timeOf(each) > timeOf(comment))) return 'older';
    const standing = earlier.filter(({ resolved }) => !resolved);
    replaced.push(...standing);
    if (isWithdrawal(comment)) return standing.length > 0 ? 'withdrawn' : undefined;
    added.push(comment);
    known.add(comment.id);
    return 'new';
  }

  const byPerson = groupBy(given, ({ comment }) => JSON.stringify([personKey(comment.author), subjectKey(comment)]));
  for (const answers of byPerson.values()) {
    for (const [index, { file, comment }] of sortedBy(answers, (each) => -timeOf(each.comment)).entries()) {
      const fate = index === 0 ? take(comment) : known.has(comment.id) ? 'known' : 'older';
      if (fate === 'withdrawn' || (fate && !isWithdrawal(comment))) fates.get(file)?.push(fate);
    }
  }

  const stored: Edit[] = [setResolved(replaced, true), { type: 'add-comments', comments: added }];
  const after = applyEdits(project, stored);
  const outcomes = new Map([...groupBy(added, subjectKey)].map(([key, own]) => [key, outcomeOf(after, key, own)]));
  const agreeable = after.classes
    .flatMap(({ id }) => uncontestedCards(after, id))
    .filter((id) => outcomes.get(id) === 'agreed');
  return {
    fates,
    outcomes,
    edits: after === project ? [] : [...stored, ...joinActiveReview(after, outcomes)],
    after,
    agreeable,
  };
}

/** The edits of a plan, as one undo step. */
export function bringIn({ edits, after, agreeable }: AnswersPlan, alsoAgree: boolean): Edit[] {
  return [...edits, ...(alsoAgree ? setStatus(after, agreeable, 'agreed') : [])];
}

/** The id comes from the answer, so that it is the same each time that its file is read, and on every branch. */
function commentOf(project: Project, author: string, answer: ReviewerAnswer): ProjectComment {
  const { of, on, quote, stance, proposed, text, answered } = answer;
  const identity = [personKey(author), of, on, answered, stance, proposed?.id, text];
  // One digest is too short for the thousands of answers that a project collects.
  const id = digestOf(JSON.stringify(identity)) + digestOf(JSON.stringify(identity.toReversed()));
  const comment = {
    ...answer,
    id,
    on: of === 'card' ? currentId(project, on, quote) : on,
    author,
    date: answered.slice(0, 10),
  };
  const changes = changesSince(project, comment);
  if (changes.length === 0) return comment;
  const isMoot = changes.includes('gone') && isBareAgreement(comment);
  return patched<ProjectComment>(comment, { outdated: true, resolved: isMoot || undefined });
}

/** A merge may have given the card a new id since the page was made. */
function currentId({ requirements, renumberings }: Project, id: string, text: string): string {
  if (requirements.get(id)?.text === text) return id;
  return renumberings?.find((each) => each.from === id && each.text === text)?.to ?? id;
}

function outcomeOf(after: Project, key: string, added: readonly ProjectComment[]): AnswersOutcome {
  if (isContested(after, key)) return 'contested';
  if (added.some(({ outdated }) => outdated)) return 'changed';
  return hasOpenComments(after, key) ? 'raised' : 'agreed';
}

/** A review that is under way has its agenda already, so what the answers raise is added at its end. */
function joinActiveReview(after: Project, outcomes: AnswersPlan['outcomes']): Edit[] {
  const active = activeReview(after);
  if (!active) return [];
  const listed = idsOf(active.agenda);
  const raised = agendaOfComments(after).filter(({ id }) => outcomes.has(id) && !listed.has(id));
  return [changeReview(after, ({ agenda }) => ({ agenda: [...agenda, ...raised] }))];
}
