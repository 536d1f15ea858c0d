import type { Game } from '../../schemas/game';
import {
  ARRIVAL_STEPS,
  type ControllerCase,
  DEPARTURE_STEPS,
  HANDOVER_STEPS,
  INIT_GAME,
  INIT_GAME_STATE,
  INIT_PLAYER_STATE,
  JOIN_STEPS,
  LOGIN,
  LOGOUT,
  POSSESS,
  POST_LOGIN,
  PRE_LOGIN,
  RESTART_PLAYER,
  SET_HUD,
  step,
} from '../unreal/engine-steps';

export const SCENARIOS = [
  'respawn',
  'swap-body',
  'spectate',
  'late-join',
  'reconnect',
  'seamless-travel',
  'hard-travel',
  'quit',
] as const;
export type Scenario = (typeof SCENARIOS)[number];

export const isTravel = (scenario: Scenario): boolean => scenario === 'seamless-travel' || scenario === 'hard-travel';

/** A standalone game has nobody to join late and nothing to reconnect to. */
export function canHappen(scenario: Scenario, { net }: Game): boolean {
  return net !== 'standalone' || (scenario !== 'late-join' && scenario !== 'reconnect');
}

const UNPOSSESS = step('unpossess', 'PlayerController', 'UnPossess', 'Pawn', 'leave');
const DISCONNECT = step('disconnect', 'player', 'PawnLeavingGame', 'Pawn', 'destroy', 'HUD');
const REJOIN_STEPS = [
  step('drop-controller', 'engine', 'Destroy', 'PlayerController', 'destroy', 'PlayerState'),
  PRE_LOGIN,
  LOGIN,
  INIT_PLAYER_STATE,
] as const;
const LEVEL_ROLES = ['GameState', 'PlayerState', 'PlayerController', 'Pawn', 'HUD', 'Actor'] as const;

const SCENARIO_STEPS = {
  respawn: [step('die', 'GameMode', 'Destroy', 'Pawn', 'destroy'), RESTART_PLAYER, POSSESS],
  'swap-body': [UNPOSSESS, step('take-body', 'PlayerController', 'Possess', 'Pawn', 'spawn')],
  spectate: [UNPOSSESS, step('watch', 'PlayerController', 'BeginSpectatingState', 'PlayerController')],
  // These steps are seen from the joining client, where an object appears when it is first replicated.
  'late-join': [
    PRE_LOGIN,
    step('receive-controller', 'GameMode', 'Login', 'PlayerController', 'spawn'),
    SET_HUD,
    step('receive-facts', 'engine', 'ReplicateActor', 'GameState', 'spawn', 'PlayerState'),
    step('receive-nearby', 'engine', 'IsNetRelevantFor', 'Pawn', 'spawn', 'Actor'),
  ],
  reconnect: [
    DISCONNECT,
    step('store-record', 'GameMode', 'AddInactivePlayer', 'PlayerState'),
    ...REJOIN_STEPS,
    step('restore-record', 'GameMode', 'FindInactivePlayer', 'PlayerState', 'copy'),
    ...ARRIVAL_STEPS,
  ],
  'reconnect-under-base': [DISCONNECT, LOGOUT, ...REJOIN_STEPS, POST_LOGIN, ...ARRIVAL_STEPS],
  'seamless-other': [...DEPARTURE_STEPS, ...HANDOVER_STEPS.other, ...ARRIVAL_STEPS],
  'seamless-same': [...DEPARTURE_STEPS, ...HANDOVER_STEPS.same, ...ARRIVAL_STEPS],
  'hard-travel': [
    step('hard-depart', 'engine', 'LoadMap', 'GameMode', 'destroy', ...LEVEL_ROLES),
    INIT_GAME,
    INIT_GAME_STATE,
    ...JOIN_STEPS,
  ],
  quit: [
    step('save', 'GameInstance', 'SaveGameToSlot', 'SaveGame'),
    step('end-play', 'engine', 'EndPlay', 'GameMode', 'destroy', ...LEVEL_ROLES),
    step('shut-down', 'engine', 'Shutdown', 'GameInstance', 'destroy'),
    step('relaunch', 'engine', 'Init', 'GameInstance', 'spawn'),
    step('load', 'GameInstance', 'LoadGameFromSlot', 'GameInstance', 'copy'),
  ],
} as const;

export type ScenarioStep = (typeof SCENARIO_STEPS)[keyof typeof SCENARIO_STEPS][number];

export interface StepOptions {
  readonly underGameModeBase: boolean;
  readonly controller: ControllerCase;
}

/** The engine's steps in a scenario, in order. */
export function stepsOf(scenario: Scenario, { underGameModeBase, controller }: StepOptions): readonly ScenarioStep[] {
  if (scenario === 'seamless-travel') return SCENARIO_STEPS[`seamless-${underGameModeBase ? 'other' : controller}`];
  return SCENARIO_STEPS[scenario === 'reconnect' && underGameModeBase ? 'reconnect-under-base' : scenario];
}
