import { step } from './engine-step';
import { INIT_GAME, INIT_GAME_STATE, POSSESS, RESTART_PLAYER, SET_HUD } from './login-steps';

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
