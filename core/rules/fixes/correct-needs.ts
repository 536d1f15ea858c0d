import { message } from '../../../messages/translator';
import type { Edit } from '../../../schemas/edit';
import { type Needs, needsSchema } from '../../../schemas/needs';
import type { Fix } from '../finding';
import { type Card, storedNeeds } from '../read-card';
import type { Correction } from '../rule';

function storeAnswers(card: Card, answers: Needs): Edit[] {
  return [{ type: 'change-requirements', changes: [{ id: card.requirement.id, needs: storedNeeds(card, answers) }] }];
}

/** Leaves the card where it is, and says that it asks for something other than was thought. */
export function correctNeed(card: Card, correction: Correction): Fix {
  const [name = '', word] = correction.split('.');
  const value = word === 'true' || word === 'false' ? word === 'true' : word;
  return {
    label: message(`correction.${correction}`),
    edits: storeAnswers(card, needsSchema.parse({ [name]: value })),
  };
}

export function confirmGuesses(card: Card): Fix {
  return { label: message('fix.confirm'), edits: storeAnswers(card, card.needs) };
}
