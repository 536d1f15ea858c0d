import type { Base } from '../../schemas/base';
import { memoize } from '../memoize';
import { FACTS, type Family } from '../unreal/facts';
import type { CodeClass, Scan } from './scan';

/** Engine components that only one kind of actor can own. */
export const COMPONENT_OWNERS: ReadonlyMap<string, Base> = new Map([
  ['UGameStateComponent', 'GameState'],
  ['UPlayerStateComponent', 'PlayerState'],
  ['UControllerComponent', 'PlayerController'],
  ['UPawnComponent', 'Pawn'],
  ['UPawnMovementComponent', 'Pawn'],
  ['UCharacterMovementComponent', 'Character'],
]);

const FRAMEWORK_FAMILIES: readonly Family[] = [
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
  return base && !FACTS[base].auxiliary && FRAMEWORK_FAMILIES.includes(FACTS[base].family) ? base : undefined;
}

export function isNetworked({ properties, functions }: CodeClass): boolean {
  return properties.some(({ replicated }) => replicated) || functions.some(({ rpc }) => rpc);
}

/** Stock content replicates in case it is used online, so it says nothing of the game. */
export const isOnlineGame = memoize(({ classes }: Scan): boolean =>
  classes.some((each) => !each.asset?.pack && isNetworked(each)),
);
