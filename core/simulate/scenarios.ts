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

/** The travel that the game does not use: its outcomes are shown, and do not count. */
export function isWhatIf(scenario: Scenario, { travel }: Game): boolean {
  return isTravel(scenario) && scenario !== `${travel}-travel`;
}
