import type { Base } from '../../schemas/base';
import type { CodeClass } from './scan';

const FRAMEWORK: readonly Base[] = [
  'GameMode',
  'GameModeBase',
  'GameState',
  'GameStateBase',
  'PlayerState',
  'PlayerController',
  'Pawn',
  'Character',
  'HUD',
  'GameInstance',
];

/** Which of the seven, or GameInstance, a class derives from, if any. */
export function frameworkBaseOf({ base }: CodeClass): Base | undefined {
  return base === 'SpectatorPawn' ? 'Pawn' : FRAMEWORK.find((each) => each === base);
}

export function isNetworked({ properties, functions }: CodeClass): boolean {
  return properties.some(({ replicated }) => replicated) || functions.some(({ rpc }) => rpc);
}
