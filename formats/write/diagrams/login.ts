import { LOGIN_STEPS } from '../../../core/engine/login-steps';
import { messages, outcomeNotes, sequence } from './sequence';
import type { Sheet } from './sheet';

/** From the loading of a map until a player leaves, and what they get back if they reconnect. */
export function login(sheet: Sheet): string[] {
  return sequence(
    sheet,
    ['player', 'engine', 'GameMode', 'GameState', 'PlayerController', 'PlayerState', 'HUD', 'Pawn'],
    [...messages(sheet, LOGIN_STEPS), ...outcomeNotes(sheet, 'reconnect', ['copied', 'lost'], 'GameState,Pawn')],
  );
}
