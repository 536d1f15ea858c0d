import { REQUIREMENT_PROFILES } from '../profiles';
import { type Prediction, sigmoid, softmax } from './model';

/** How many cards on each side of a card bear on its guess. */
export const REACH = 8;

/** What the words of one card say by themselves. */
export interface OwnChances extends Pick<Prediction, 'chances' | 'gate'> {
  readonly headings: readonly string[];
}

/** A card within reach of another, and how many cards away it is. */
export interface Neighbour {
  readonly own: OwnChances;
  readonly distance: number;
}

/** The weights of the second stage, which training writes. */
export interface ContextWeights {
  /** One for each of `ContextInputs.ofRequirement`. */
  readonly requirement: readonly number[];
  /** One for each input of a profile. All profiles share them. */
  readonly profile: readonly number[];
}

export interface ContextInputs {
  readonly ofRequirement: readonly number[];
  /** For each profile that is a requirement. */
  readonly ofProfiles: readonly (readonly number[])[];
}

const COUNT = REQUIREMENT_PROFILES.length;

/** The profiles that are requirements come first in a list of chances. */
export function shareOfRequirements(chances: readonly number[]): number {
  let sum = 0;
  for (let at = 0; at < COUNT; at++) sum += chances[at] ?? 0;
  return sum;
}
