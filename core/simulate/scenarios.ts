import type { Game } from '../../schemas/game';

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

/** Whether this is the kind of travel that the game does not use. Its outcomes are shown but are not failures. */
export function isWhatIf(scenario: Scenario, { travel }: Game): boolean {
  return isTravel(scenario) && scenario !== `${travel}-travel`;
}
