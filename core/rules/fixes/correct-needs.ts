import { message } from '../../../messages/translator';
import type { Edit } from '../../../schemas/edit';
import { type Needs, needsSchema } from '../../../schemas/needs';
import type { Card, Fix } from '../../judge/analysis';
import { storedNeeds } from '../../judge/stored-needs';
import type { Correction } from '../rule';

function answering(card: Card, answers: Needs): Edit[] {
  return [{ type: 'change-requirements', changes: [{ id: card.requirement.id, needs: storedNeeds(card, answers) }] }];
}

/** Leaves the card where it is, and says that it asks for something other than was thought. */
export function correctNeed(card: Card, correction: Correction): Fix {
  const [name = '', word] = correction.split('.');
  const value = word === 'true' || word === 'false' ? word === 'true' : word;
  return { label: message(`correction.${correction}`), edits: answering(card, needsSchema.parse({ [name]: value })) };
}

export function confirmGuesses(card: Card): Fix {
  return { label: message('fix.confirm'), edits: answering(card, card.needs) };
}
