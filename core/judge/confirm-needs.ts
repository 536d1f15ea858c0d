import type { Edit } from '../../schemas/edit';
import type { Needs } from '../../schemas/needs';
import type { Project } from '../../schemas/project';
import { analyse } from './analyse';
import type { Card } from './analysis';
import { storedNeeds } from './stored-needs';

function storing(project: Project, ids: readonly string[], answersOf: (card: Card) => Needs): Edit {
  const { cards } = analyse(project);
  const chosen = ids.flatMap((id) => cards.get(id) ?? []);
  const changes = chosen.map((card) => ({ id: card.requirement.id, needs: storedNeeds(card, answersOf(card)) }));
  return { type: 'change-requirements', changes };
}

/** Stores every guess about these cards as a person's answer. */
export function confirmNeeds(project: Project, ids: readonly string[]): Edit {
  return storing(project, ids, ({ needs }) => needs);
}

/** Stores a person's answers on these cards. A need given as `undefined` goes back to being guessed. */
export function answerNeeds(project: Project, ids: readonly string[], answers: Needs): Edit {
  return storing(project, ids, () => answers);
}
