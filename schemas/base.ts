import { z } from 'zod';

/** The engine classes that a project's class can derive from. */
export const BASES = [
  'GameMode',
  'GameModeBase',
  'GameState',
  'GameStateBase',
  'PlayerState',
  'PlayerController',
  'Pawn',
  'Character',
  'HUD',
  'UserWidget',
  'GameInstance',
  'SaveGame',
  'Actor',
  'AIController',
  'DataAsset',
  'Backend',
  'GameSession',
  'GameInstanceSubsystem',
  'LocalPlayer',
  'LevelScriptActor',
  'ActorComponent',
  'PlayerCameraManager',
  'SpectatorPawn',
  'WorldSubsystem',
  'AbilitySystemComponent',
  'AttributeSet',
  'GameplayAbility',
  'GameplayEffect',
  'GameplayCue',
  'DataTable',
] as const;

export const baseSchema = z.enum(BASES);
export type Base = z.infer<typeof baseSchema>;
