import type { Translator } from '../../messages/translator';
import type { Edit } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import { statusOf } from '../../schemas/requirement';
import type { AgendaItem, Decision } from '../../schemas/review';
import { isWaivable, setStatus, splitCard, waive } from '../actions/card-actions';
import { analyse } from '../analysis/analyse';
import { verdictOn } from '../analysis/verdict';
import { applyEdits } from '../edits/apply-edits';
import { place, placeOnAnswers, setAside } from '../edits/place';
import { classOf } from '../project/classes';
import { randomId } from '../project/ids';
import { type Finding, type Fix, openProblems } from '../rules/finding';
import { isOneClass } from '../unreal/decision-tree';
import { findingOf } from './agenda';
import { changeReview, decisionsOn, unresolvedDecisions } from './reviews';

export type ReviewChoice =
  | { readonly kind: 'agree' | 'aside' | 'split' }
  | { readonly kind: 'move'; readonly classId: string }
  | { readonly kind: 'fix'; readonly fix: Fix }
  | { readonly kind: 'waive' | 'dispute' | 'defer' | 'ask' | 'note'; readonly reason: string; readonly owner?: string };

/** Reasons are stored in the language of `t`. `seconds` is the time since the meeting began. */
export interface DecisionContext {
  readonly t: Translator;
  readonly seconds: number;
}

/** The edits that a choice makes, which may be none. Returns `undefined` if the item does not allow the choice. */
export function editsForChoice(project: Project, item: AgendaItem, choice: ReviewChoice): readonly Edit[] | undefined {
  if (choice.kind === 'fix') return choice.fix.edits;
  if (choice.kind === 'note' || choice.kind === 'ask') return [];
  const card = item.rule === undefined ? analyse(project).cards.get(item.id) : undefined;
  if (!card) return choice.kind === 'defer' || choice.kind === 'dispute' ? [] : undefined;
  const { id, skip } = card.requirement;
  const { best } = card.answer;
  const finding = findingOf(project, item);
  switch (choice.kind) {
    case 'agree':
      // A card with a problem cannot be agreed. The problem must be fixed or waived first.
      if (card.holder || skip) return finding ? undefined : [];
      return isOneClass(best) ? placeOnAnswers(project, [[id, best]]) : undefined;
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

const RESOLVING_KINDS: readonly ReviewChoice['kind'][] = ['move', 'aside', 'fix', 'waive'];

/** Records a decision and its edits as one undo step. Any cards that it creates come next on the agenda. */
export function decide(project: Project, item: AgendaItem, choice: ReviewChoice, context: DecisionContext): Edit[] {
  const effect = editsForChoice(project, item, choice);
  if (!effect) return [];
  const after = applyEdits(project, effect);
  const card = item.rule === undefined ? analyse(after).cards.get(item.id) : undefined;
  const hasNoProblem = card && (card.requirement.skip || (card.holder && openProblems(card).length === 0));
  const isAgreed = choice.kind === 'agree' || (hasNoProblem && RESOLVING_KINDS.includes(choice.kind));
  const addedCards = effect.flatMap((edit) => (edit.type === 'add-requirements' ? edit.requirements : []));
  const decision = decisionOf(project, after, item, choice, context);
  return [
    ...effect,
    ...(isAgreed ? setStatus(after, [item.id], 'agreed') : []),
    changeReview(project, ({ agenda, decisions }) => ({
      decisions: [...decisions, decision],
      agenda: agenda.flatMap((each) => [
        each,
        ...(each.id === item.id ? addedCards : []).map(({ id }): AgendaItem => ({ id, topic: 'changed' })),
      ]),
    })),
  ];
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
  const reason = reasonFor(choice, after, item, finding, t);
  return {
    id: randomId(),
    on: item.id,
    kind: choice.kind,
    text: oldCard?.text ?? (finding ? t(finding.message) : (item.rule ?? '')),
    ...(to && { class: to.name }),
    ...(from && from.id !== to?.id && { from: from.name }),
    ...(finding && (choice.kind === 'fix' || choice.kind === 'waive') && { rule: finding.rule }),
    ...(reason && { reason }),
    ...('owner' in choice && choice.owner && { owner: choice.owner }),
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
  if (finding && choice.kind !== 'aside')
    return t('decision.because', { remedy: fixLabel, problem: t(finding.message) });
  const card = analyse(after).cards.get(id);
  const holder = card && classOf(after, card.requirement);
  return holder && choice.kind !== 'split' ? t(verdictOn(after, card, holder).reason) : undefined;
}

/** The cards of a class that are still proposed and have no problem or open question. */
export function uncontestedCards(project: Project, classId: string): string[] {
  const rest = [...analyse(project).cards.values()].filter(
    (card) =>
      card.holder?.classId === classId &&
      statusOf(card.requirement) === 'proposed' &&
      !card.unchecked &&
      openProblems(card).length === 0 &&
      unresolvedDecisions(decisionsOn(project, card.requirement.id)).length === 0,
  );
  return rest.map(({ requirement }) => requirement.id);
}

export function agreeUncontested(project: Project, classId: string, context: DecisionContext): Edit[] {
  const ids = uncontestedCards(project, classId);
  const agreed = ids.map((id) => decisionOf(project, project, { id, topic: 'walk' }, { kind: 'agree' }, context));
  return [
    ...setStatus(project, ids, 'agreed'),
    changeReview(project, ({ decisions }) => ({ decisions: [...decisions, ...agreed] })),
  ];
}
