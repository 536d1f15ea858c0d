import type { Facts, Family } from './facts';

/** Classes that the engine makes and destroys at the same moments. */
export type Role = Exclude<Family, 'Character' | 'AIController' | 'UserWidget' | 'DataAsset' | 'Backend'>;

export function roleOf({ family, isAi }: Facts): Role {
  if (isAi) return 'Actor';
  switch (family) {
    case 'Character':
    case 'AIController':
      return 'Pawn';
    case 'UserWidget':
      return 'HUD';
    case 'DataAsset':
    case 'Backend':
      return 'SaveGame';
    default:
      return family;
  }
}

/** `leave` detaches an object from its player without destroying it. `copy` fills the new object from the old one. */
export type LifecycleChange = 'spawn' | 'destroy' | 'leave' | 'reset' | 'copy';

/** The player's own machine, and the engine, act without being classes of the project. */
export type Participant = Role | 'player' | 'engine';

/** One thing that the engine does, in a sequence. */
export interface EngineStep<Id extends string = string> {
  readonly id: Id;
  /** The function that a programmer would look for. */
  readonly call: string;
  readonly by: Participant;
  readonly on: Participant;
  /** What becomes of `on`, and of the roles in `also`. */
  readonly change?: LifecycleChange;
  readonly also?: readonly Role[];
}

export function step<const Id extends string>(
  id: Id,
  by: Participant,
  call: string,
  on: Participant,
  change?: LifecycleChange,
  ...also: Role[]
): EngineStep<Id> {
  return { id, by, call, on, change, also };
}

export const INIT_GAME = step('init-game', 'engine', 'InitGame', 'GameMode', 'spawn', 'Actor');
export const INIT_GAME_STATE = step('init-game-state', 'GameMode', 'InitGameState', 'GameState', 'spawn');
export const PRE_LOGIN = step('pre-login', 'player', 'PreLogin', 'GameMode');
export const LOGIN = step('login', 'GameMode', 'Login', 'PlayerController', 'spawn');
export const INIT_PLAYER_STATE = step(
  'init-player-state',
  'PlayerController',
  'InitPlayerState',
  'PlayerState',
  'spawn',
);
export const POST_LOGIN = step('post-login', 'GameMode', 'PostLogin', 'GameMode');
export const SET_HUD = step('set-hud', 'PlayerController', 'ClientSetHUD', 'HUD', 'spawn');
const START_PLAYER = step('start-player', 'GameMode', 'HandleStartingNewPlayer', 'GameMode');
export const RESTART_PLAYER = step('restart-player', 'GameMode', 'RestartPlayer', 'Pawn', 'spawn');
export const POSSESS = step('possess', 'PlayerController', 'Possess', 'Pawn');
export const LOGOUT = step('logout', 'PlayerController', 'Logout', 'GameMode');

/** From a player's request to join until they control a body. */
export const JOIN_STEPS = [
  PRE_LOGIN,
  LOGIN,
  INIT_PLAYER_STATE,
  POST_LOGIN,
  SET_HUD,
  START_PLAYER,
  RESTART_PLAYER,
  POSSESS,
] as const;

/** From the loading of a map until a player leaves it. */
export const LOGIN_STEPS = [INIT_GAME, INIT_GAME_STATE, ...JOIN_STEPS, LOGOUT] as const;
export type LoginStep = (typeof LOGIN_STEPS)[number];

/** Whether the next map's GameMode names the same PlayerController class. AGameModeBase always acts as if not. */
export const CONTROLLER_CASES = ['other', 'same'] as const;
export type ControllerCase = (typeof CONTROLLER_CASES)[number];

export const DEPARTURE_STEPS = [
  step('seamless-depart', 'GameMode', 'ServerTravel', 'Pawn', 'destroy', 'Actor'),
  step('seamless-load', 'engine', 'SeamlessTravel', 'GameMode', 'destroy', 'GameState'),
  INIT_GAME,
  INIT_GAME_STATE,
] as const;

const RESET = step('reset-record', 'PlayerController', 'Reset', 'PlayerState', 'reset');
const COPY = step('copy-record', 'PlayerState', 'CopyProperties', 'PlayerState', 'copy');
const DROP = step('drop-record', 'PlayerController', 'Destroy', 'PlayerState', 'destroy');

/** What `HandleSeamlessTravelPlayer` does for each player. */
export const HANDOVER_STEPS = {
  other: [
    step('new-controller', 'GameMode', 'SpawnPlayerController', 'PlayerController', 'spawn', 'PlayerState'),
    RESET,
    COPY,
    DROP,
    step('swap-controllers', 'GameMode', 'SwapPlayerControllers', 'PlayerController', 'destroy', 'HUD'),
  ],
  same: [RESET, step('new-record', 'PlayerController', 'InitPlayerState', 'PlayerState', 'spawn'), COPY, DROP],
} as const;

export const ARRIVAL_STEPS = [SET_HUD, RESTART_PLAYER, POSSESS] as const;

export type TravelStep = (typeof DEPARTURE_STEPS | (typeof HANDOVER_STEPS)[ControllerCase])[number];
