import { MAIN_NEEDS } from '../../schemas/needs';
import type { Card } from './analysis';

/** Whether one of a card's main needs is known only by a guess. */
export function hasGuesses({ needs, certainty }: Card): boolean {
  return MAIN_NEEDS.some((name) => needs[name] && certainty[name] !== 'set');
}
