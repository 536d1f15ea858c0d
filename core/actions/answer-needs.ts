import type { Edit, RequirementChange } from '../../schemas/edit';
import type { Game } from '../../schemas/game';
import { type Needs, needsSchema } from '../../schemas/needs';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import type { DerivedField } from '../../schemas/requirement';
import { analyse } from '../analysis/analyse';
import { unlessEmpty } from '../collections';
import { applyEdits } from '../edits/apply-edits';
import { MEMBER_FIELDS, type MemberField } from '../naming/propose-member';
import { classOf } from '../project/classes';
import { moveToAnswer } from '../rules/fixes/move-card';
import { splitKeptAndShown } from '../rules/fixes/split-card';
import { type DecidingNeed, possibilities } from '../rules/possibilities';
import { type Card, storedNeeds } from '../rules/read-card';
import { decide } from '../unreal/decision-tree';

function storeAnswers(project: Project, ids: readonly string[], answersOf: (card: Card) => Needs): Edit {
  const { cards } = analyse(project);
  const chosen = ids.flatMap((id) => cards.get(id) ?? []);
  const changes = chosen.map((card) => ({ id: card.requirement.id, needs: storedNeeds(card, answersOf(card)) }));
  return { type: 'change-requirements', changes };
}

/** Stores every guess about these cards as a person's answer. */
export function confirmNeeds(project: Project, ids: readonly string[]): Edit {
  return storeAnswers(project, ids, ({ needs }) => needs);
}

/** The change that stores a card's guesses, and these proposals for its member, until the card is reworded. */
export function pinGuesses(card: Card, member: Partial<Record<MemberField, string>> = {}): RequirementChange {
  const { requirement } = card;
  const needs = storedNeeds(card, card.needs);
  const derived: DerivedField[] = [
    ...(requirement.derived ?? []),
    ...MEMBER_FIELDS.filter((field) => member[field] && !requirement[field]),
    ...needsSchema
      .keyof()
      .options.filter((name) => needs?.[name] !== undefined && requirement.needs?.[name] === undefined),
  ];
  return { id: requirement.id, ...member, needs, derived: unlessEmpty([...new Set(derived)]) ?? null };
}

/** Stores the guesses about these cards, so that a newer guesser cannot shift a decision that rests on them. */
export function pinNeeds(project: Project, ids: readonly string[]): Edit {
  const { cards } = analyse(project);
  return {
    type: 'change-requirements',
    changes: ids.flatMap((id) => cards.get(id) ?? []).map((card) => pinGuesses(card)),
  };
}

/** Stores a person's answers on these cards. A need given as `undefined` goes back to being guessed. */
export function answerNeeds(project: Project, ids: readonly string[], answers: Needs): Edit {
  return storeAnswers(project, ids, () => answers);
}

/**
 * Finds the first open question of the decision tree whose answer could change the class. Few
 * values are constants, and few outlive a reconnect but not a life, so those are asked only if they were `suspected`.
 */
export function nextQuestion(answers: Needs, suspected: Needs, game: Game): DecidingNeed | undefined {
  if (!answers.kind) return 'kind';
  const reconnect = answers.lasts === 'body' ? suspected.reconnect : true;
  const { open, cases } = possibilities(answers, { walks: false, ai: true, reconnect, changedBy: suspected.changedBy });
  return open.find((name) => {
    const values = [...new Set(cases.map((needs) => needs[name]))];
    return cases.some(
      (needs) => new Set(values.map((value) => decide({ ...needs, [name]: value }, game).best)).size > 1,
    );
  });
}

/** Stores a person's answers on a card, and puts it where they lead: in a class, or split between two. */
export function placeByAnswers(project: Project, id: string, answers: Needs): Edit[] {
  const answering = answerNeeds(project, [id], answers);
  const answered = applyEdits(project, [answering]);
  const card = analyse(answered).cards.get(id);
  const moves = card ? [...moveToAnswer(answered, card), ...splitKeptAndShown(answered, card)] : [];
  return [answering, ...moves.flatMap(({ edits }) => edits)];
}

/** The class that the card would be in after `placeByAnswers`. */
export function classByAnswers(project: Project, id: string, answers: Needs): ProjectClass | undefined {
  const placed = applyEdits(project, placeByAnswers(project, id, answers));
  const requirement = placed.requirements.get(id);
  return requirement && classOf(placed, requirement);
}
