import type { Base } from '../../schemas/base';
import { FACTS, type Family } from '../framework/facts';
import type { CodeClass } from './scan';

const FAMILIES: readonly Family[] = [
  'GameMode',
  'GameState',
  'PlayerState',
  'PlayerController',
  'Pawn',
  'Character',
  'HUD',
  'GameInstance',
];

/** The framework class that a class derives from, if any. GameInstance counts as one. */
export function frameworkBaseOf({ base }: CodeClass): Base | undefined {
  if (base === 'SpectatorPawn') return 'Pawn';
  return base && !FACTS[base].assistant && FAMILIES.includes(FACTS[base].family) ? base : undefined;
}

export function isNetworked({ properties, functions }: CodeClass): boolean {
  return properties.some(({ replicated }) => replicated) || functions.some(({ rpc }) => rpc);
}
