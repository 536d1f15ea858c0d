import type { Needs } from '../../schemas/needs';
import { patched } from '../edits/patched';
import { unlessEmpty } from '../edits/unless-empty';
import type { Card } from './analysis';
import { isConfirmed } from './read-card';

/**
 * The needs that a card stores once a person has given these answers. Guessing stops at the fourth main answer, so the
 * optional needs that were shown are stored with it. Otherwise agreeing with a card could change its best class.
 */
export function storedNeeds({ requirement, needs: shown }: Card, answers: Needs): Needs | null {
  const set = patched(requirement.needs ?? {}, answers);
  const stored = isConfirmed(set) ? patched({ ...shown, ...set }, answers) : set;
  return unlessEmpty(stored) ?? null;
}
