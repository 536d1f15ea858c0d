import { step } from './engine-step';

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
