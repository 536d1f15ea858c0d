import { NEED_NAMES, type Needs } from '../../schemas/needs';
import { normalised } from '../unreal/needs';

/** One thing that a card's words could mean. */
export interface Reading {
  /** All four main needs are known, and none contradicts another. */
  readonly needs: Needs;
  readonly chance: number;
}

/** Each known need that a reading contradicts multiplies its chance by this. A profile seldom fits a card exactly. */
export const WEIGHT_OF_CONTRADICTION = 0.03;

/** How well a reading's needs agree with what is known: 1 if they contradict none of it. */
export function agreement(needs: Needs, known: Needs): number {
  const contradicted = NEED_NAMES.filter(
    (name) => known[name] !== undefined && needs[name] !== undefined && needs[name] !== known[name],
  );
  return WEIGHT_OF_CONTRADICTION ** contradicted.length;
}

/**
 * The readings once these needs are known. Each takes them on, and those that already had them become likelier. One
 * that cannot take them on is dropped: a fact of the match cannot end with a life.
 */
export function readingsGiven(readings: readonly Reading[], known: Needs): readonly Reading[] {
  const names = NEED_NAMES.filter((name) => known[name] !== undefined);
  if (names.length === 0) return readings;
  const given: Needs = Object.fromEntries(names.map((name) => [name, known[name]]));
  const fitting = readings.flatMap(({ needs, chance }) => {
    const taken = normalised({ ...needs, ...(given.lasts === 'body' && { reconnect: undefined }), ...given });
    const fits = names.every((name) => taken[name] === given[name]);
    return fits ? { needs: taken, chance: chance * agreement(needs, given) } : [];
  });
  return rescaled(fitting);
}

/** Scales the chances so that they add up to 1. */
export function rescaled(readings: readonly Reading[]): Reading[] {
  const total = totalChance(readings);
  return readings.map(({ needs, chance }) => ({ needs, chance: chance / total }));
}

export function totalChance(items: readonly { readonly chance: number }[]): number {
  return items.reduce((sum, { chance }) => sum + chance, 0);
}
