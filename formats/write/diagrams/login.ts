import { LOGIN_STEPS } from '../../../core/engine/login-steps';
import { messages, outcomeNotes, sequence } from './sequence';
import type { Sheet } from './sheet';

/** Draws the sequence from loading a map until a player leaves, and what they get back if they reconnect. */
export function login(context: Sheet): string[] {
  return sequence(
    context,
    ['player', 'engine', 'GameMode', 'GameState', 'PlayerController', 'PlayerState', 'HUD', 'Pawn'],
    [...messages(context, LOGIN_STEPS), ...outcomeNotes(context, 'reconnect', ['copied', 'lost'], 'GameState,Pawn')],
  );
}
