import type { Needs } from '../../schemas/needs';
import { patched } from '../edits/patched';
import { unlessEmpty } from '../edits/unless-empty';
import type { Card } from './analysis';
import { isConfirmed } from './read-card';

/**
 * What a card stores once a person has given these answers. Guessing ends with the fourth main answer, so that one
 * also stores the optional needs that were on show: the card must not change its class for being agreed with.
 */
export function storedNeeds({ requirement, needs: shown }: Card, answers: Needs): Needs | undefined {
  const set = patched(requirement.needs ?? {}, answers);
  const stored = isConfirmed(set) ? patched({ ...shown, ...set }, answers) : set;
  return unlessEmpty(stored);
}
