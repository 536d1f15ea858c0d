import type { Edit } from '../../schemas/edit';
import type { Game } from '../../schemas/game';
import type { Needs } from '../../schemas/needs';
import type { Project } from '../../schemas/project';
import { analyse } from '../analysis/analyse';
import { applyEdits } from '../edits/apply-edits';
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
