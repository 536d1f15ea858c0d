import { isPersonal } from '../framework/need-terms';
import type { Placement } from './rule';

/** Seamless travel can copy a player's own data from the old PlayerState to the new. */
export function isCarriedOver({ needs, facts, game }: Placement): boolean {
  return needs.kind === 'data' && isPersonal(needs) && facts.family === 'PlayerState' && game.travel === 'seamless';
}
