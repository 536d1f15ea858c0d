import { dequal } from 'dequal';
import type { Translator } from '../../messages/translator';
import type { Edit } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import { statusOf } from '../../schemas/requirement';
import type { AgendaItem, Decision } from '../../schemas/review';
import { pinNeeds } from '../actions/answer-needs';
import { isWaivable, setStatus, splitCard, waive } from '../actions/card-actions';
import { analyse } from '../analysis/analyse';
import { placeAsSuggested } from '../analysis/suggest';
import { verdictOn } from '../analysis/verdict';
import { idsOf, unlessEmpty } from '../collections';
import { applyEdits } from '../edits/apply-edits';
import { setResolved } from '../edits/comment-edits';
import { place, setAside } from '../edits/place';
import { memoizeBy } from '../memoize';
import { classOf, isJudged } from '../project/classes';
import { commentsOn, describeComment, hasOpenComments, isOpen, subjectText } from '../project/comments';
import { randomId } from '../project/ids';
import { type Finding, type Fix, openProblems } from '../rules/finding';
import { ruleText } from '../rules/rule';
import { findingOf, problemsOf, raisedItems } from './agenda';
import { decisionsByItem } from './progress';
import {
  activeReview,
  changeReview,
  decisionsOn,
  FOLLOW_UP_KINDS,
  openQuestions,
  ruleTitle,
  unresolvedDecisions,
} from './reviews';

export type ReviewChoice =
  | { readonly kind: 'agree' | 'aside' | 'split' | 'resolve' }
  | { readonly kind: 'move'; readonly classId: string }
  | { readonly kind: 'fix'; readonly fix: Fix }
  | {
      readonly kind: 'waive' | 'dispute' | 'defer' | 'ask' | 'answer' | 'note';
      readonly reason: string;
      readonly owner?: string;
    };

/** Reasons are stored in the language of `t`. `seconds` is the time since the meeting began. */
export interface DecisionContext {
  readonly t: Translator;
  readonly seconds: number;
}

/** The edits that a choice makes, which may be none. Returns `undefined` if the item does not allow the choice. */
export function editsForChoice(project: Project, item: AgendaItem, choice: ReviewChoice): readonly Edit[] | undefined {
  if (choice.kind === 'fix') return choice.fix.edits;
  if (choice.kind === 'note' || choice.kind === 'ask') return [];
  if (choice.kind === 'answer') return openQuestions(project, item.id).length > 0 ? [] : undefined;
  if (choice.kind === 'resolve') return unlessEmpty(resolveComments(project, item.id));
  const card = item.rule === undefined ? analyse(project).cards.get(item.id) : undefined;
  if (!card) return choice.kind === 'defer' || choice.kind === 'dispute' ? [] : undefined;
  const { id } = card.requirement;
  const skip = !isJudged(card.requirement);
  const finding = findingOf(project, item);
  switch (choice.kind) {
    case 'agree':
      // A card with a problem cannot be agreed. The problem must be fixed or waived first.
      if (card.holder || skip) return finding || isAgreedHere(project, id) ? undefined : [];
      return unlessEmpty(placeAsSuggested(project, [card]));
    case 'move':
      return card.holder?.classId === choice.classId ? undefined : [place([id], choice.classId)];
    case 'aside':
      return skip ? undefined : [setAside([id])];
    case 'split':
      return splitCard(project, id);
    case 'waive':
      return finding && isWaivable(finding) ? waive(project, finding, choice.reason) : undefined;
    case 'dispute':
      return setStatus(project, [id], 'disputed');
    case 'defer':
      return setStatus(project, [id], 'deferred');
  }
}

function resolveComments(project: Project, key: string): Edit[] {
  return hasOpenComments(project, key) ? [setResolved(commentsOn(project, key), true)] : [];
}

function isAgreedHere(project: Project, id: string): boolean {
  const review = activeReview(project);
  return project.requirements.get(id)?.status === 'agreed' && review !== undefined && decisionsByItem(review).has(id);
}

const AGREEING_KINDS: readonly ReviewChoice['kind'][] = ['agree', 'move', 'aside', 'fix', 'waive'];

function isSound(project: Project, id: string): boolean {
  const card = analyse(project).cards.get(id);
  if (!card) return false;
  return !isJudged(card.requirement) || (card.holder !== undefined && openProblems(card).length === 0);
}

/**
 * Agrees a card that has no problem, which resolves the comments on its slide. If confirming its guesses brings a
 * problem to light, they are confirmed so that it shows.
 */
function agreeIfSound(project: Project, id: string): Edit[] {
  if (!isSound(project, id)) return [];
  const pin = pinNeeds(project, [id]);
  if (!isSound(applyEdits(project, [pin]), id)) return [pin];
  return [...setStatus(project, [id], 'agreed'), ...resolveComments(project, id)];
}

/** A split, by any name, leaves a first half that nobody has looked at yet. */
function isSplit(before: Project, after: Project, id: string): boolean {
  const [was, is] = [before.requirements.get(id), after.requirements.get(id)];
  return after.requirements.size > before.requirements.size && !dequal([was?.text, was?.needs], [is?.text, is?.needs]);
}

/** Adds decisions to the review. Whatever their edits raise comes next on the agenda, unless it is on it already. */
function record(project: Project, edits: readonly Edit[], decisions: readonly Decision[], on: string): Edit[] {
  const raised = raisedItems(project, applyEdits(project, edits));
  const change = changeReview(project, (review) => {
    const listed = idsOf(review.agenda);
    const position = review.agenda.findIndex(({ id }) => id === on) + 1;
    const added = raised.filter(({ id }) => !listed.has(id));
    return {
      decisions: [...review.decisions, ...decisions],
      agenda: [...review.agenda.slice(0, position), ...added, ...review.agenda.slice(position)],
    };
  });
  return [...edits, change];
}

/** Records a decision and its edits as one undo step. */
export function decide(project: Project, item: AgendaItem, choice: ReviewChoice, context: DecisionContext): Edit[] {
  const effect = editsForChoice(project, item, choice);
  if (!effect) return [];
  const after = applyEdits(project, effect);
  const mayAgree = AGREEING_KINDS.includes(choice.kind) && !isSplit(project, after, item.id);
  const agreeing = mayAgree ? agreeIfSound(after, item.id) : [];
  const decision = decisionOf(project, after, item, choice, context);
  const isRefused = choice.kind === 'agree' && !isSound(applyEdits(after, agreeing), item.id);
  // An agreement that a problem stopped is not minuted as one, though it may have placed the card.
  const placing: Decision[] = effect.length > 0 ? [{ ...decision, kind: 'move' }] : [];
  return record(project, [...effect, ...agreeing], isRefused ? placing : [decision], item.id);
}

function decisionOf(
  before: Project,
  after: Project,
  item: AgendaItem,
  choice: ReviewChoice,
  { t, seconds }: DecisionContext,
): Decision {
  const oldCard = before.requirements.get(item.id);
  const newCard = after.requirements.get(item.id);
  const [from, to] = [oldCard && classOf(before, oldCard), newCard && classOf(after, newCard)];
  const finding = findingOf(before, item);
  const said = commentsOn(before, item.id)
    .filter(isOpen)
    .map((each) => describeComment(before, each, t));
  const reason = choice.kind === 'resolve' ? said.join('\n') : reasonFor(choice, after, item, finding, t);
  return {
    id: randomId(),
    on: item.id,
    kind: choice.kind === 'answer' ? 'note' : choice.kind,
    text:
      oldCard?.text ?? subjectText(before, item.id) ?? (finding ? t(finding.message) : ruleTitle(item.rule ?? '', t)),
    ...(to && { class: to.name }),
    ...(from && from.id !== to?.id && { from: from.name }),
    ...(finding && (choice.kind === 'fix' || choice.kind === 'waive') && { rule: finding.rule }),
    ...(reason && { reason }),
    ...('owner' in choice && choice.owner && { owner: choice.owner }),
    ...(FOLLOW_UP_KINDS.includes(choice.kind) && { problems: problemsOf(after, item).map(({ key }) => key) }),
    ...(choice.kind === 'answer' && { answers: openQuestions(before, item.id)[0]?.id }),
    seconds,
  };
}

/** The reason that the user typed, or else the problem that was solved, or else why the class suits the card. */
function reasonFor(
  choice: ReviewChoice,
  after: Project,
  { id }: AgendaItem,
  finding: Finding | undefined,
  t: Translator,
): string | undefined {
  if ('reason' in choice) return choice.reason;
  const fixLabel = choice.kind === 'fix' ? t(choice.fix.label) : undefined;
  if (finding && choice.kind !== 'aside') {
    // A stale waiver's own message names a rule by its id, which means nothing to a reader of the minutes.
    const problem = finding.rule === 'stale-waiver' ? ruleText(finding.rule, 'problem') : finding.message;
    return t('decision.because', { remedy: fixLabel, problem: t(problem) });
  }
  const card = analyse(after).cards.get(id);
  const holder = card && classOf(after, card.requirement);
  return holder && choice.kind !== 'split' ? t(verdictOn(after, card, holder).reason) : undefined;
}

/** The cards of a class that are still proposed and have no open question or comment, nor a problem once their guesses are confirmed. */
export const uncontestedCards = memoizeBy(
  (classId: string) => classId,
  (project: Project, classId): readonly string[] => {
    const rest = [...analyse(project).cards.values()].filter(
      (card) =>
        card.holder?.classId === classId &&
        statusOf(card.requirement) === 'proposed' &&
        !card.unchecked &&
        !hasOpenComments(project, card.requirement.id) &&
        openProblems(card).length === 0 &&
        unresolvedDecisions(decisionsOn(project, card.requirement.id)).length === 0,
    );
    const ids = rest.map(({ requirement }) => requirement.id);
    const confirmed = applyEdits(project, [pinNeeds(project, ids)]);
    return ids.filter((id) => isSound(confirmed, id));
  },
);

/** Agrees the uncontested cards of the class that an item's card is in. */
export function agreeUncontested(project: Project, item: AgendaItem, context: DecisionContext): Edit[] {
  const ids = uncontestedCards(project, project.requirements.get(item.id)?.placedIn ?? '');
  const agreed = ids.map((id) => decisionOf(project, project, { id, topic: 'walk' }, { kind: 'agree' }, context));
  return record(project, setStatus(project, ids, 'agreed'), agreed, item.id);
}
