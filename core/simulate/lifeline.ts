import type { Needs } from '../../schemas/needs';
import { type EngineStep, type LifecycleChange, roleOf } from '../unreal/engine-steps';
import { type Facts, isServerOnly, isUi, outlivesLevel } from '../unreal/facts';
import { isResetOnRespawn } from '../unreal/needs';
import { lifetimeFactsOf, type ScenarioOutcome } from './outcome-of';
import type { Scenario } from './scenarios';

/** `playing` starts mid-match, `loading` before the level exists, and `joining` on a client that has no level yet. */
export type TimelineStart = 'playing' | 'loading' | 'joining';

export const timelineStartOf = (scenario: Scenario): TimelineStart =>
  scenario === 'late-join' ? 'joining' : 'playing';

/** For each change to the objects of a class, the step at which it happens. Steps count from 1. */
export interface Lifeline extends Partial<Readonly<Record<LifecycleChange, number>>> {
  /** Whether an instance exists before the first step. */
  readonly existed: boolean;
}

export function lifelineOf(facts: Facts, steps: readonly EngineStep[], start: TimelineStart): Lifeline {
  if (start === 'joining' && isServerOnly(facts)) return { existed: false };
  const existed = start === 'playing' || outlivesLevel(facts);
  const role = roleOf(facts);
  const stepOfChange: Partial<Record<LifecycleChange, number>> = {};
  for (const [index, { on, also, change }] of steps.entries()) {
    if (change && (on === role || also?.includes(role))) stepOfChange[change] ??= index + 1;
  }
  // ClientSetHUD destroys the HUD that it replaces.
  if (existed && isUi(facts) && stepOfChange.spawn) stepOfChange.destroy ??= stepOfChange.spawn;
  return { existed, ...stepOfChange };
}

/** Which of an arrow's two maps have a class. */
export interface Sides {
  readonly before: boolean;
  readonly after: boolean;
}

/** A class that the next map lacks is not made again, and one that only the next map has was not there before. */
export function lifelineOnSides({ existed, spawn, copy, ...ends }: Lifeline, { before, after }: Sides): Lifeline {
  return { existed: existed && before, ...(before && ends), ...(after && { spawn, copy }) };
}

export type ObjectCondition = LifecycleChange | 'untouched' | 'absent';

/** The latest change to a class as of a step. Once a new object exists, the old one is ignored. */
export function conditionAt(lifeline: Lifeline, step: number): ObjectCondition {
  const changes = ['copy', 'spawn', 'destroy', 'leave', 'reset'] as const;
  return (
    changes.find((change) => (lifeline[change] ?? Infinity) <= step) ?? (lifeline.existed ? 'untouched' : 'absent')
  );
}

/**
 * Whether the engine leaves these objects alone, so that it is the game's code that resets a life's values in them.
 * Destroying a Pawn does not destroy the Actors that it owns.
 */
export function isResetByHand(facts: Facts, steps: readonly EngineStep[]): boolean {
  const { destroy, leave } = lifelineOf(facts, steps, 'playing');
  return (isResetOnRespawn(facts) || facts.family === 'Actor') && !destroy && !leave;
}

/** The step at which a card's outcome is decided, and the lifeline of the card's value. */
export function cardLifelineOf(
  outcome: ScenarioOutcome,
  { needs, facts }: { needs: Needs; facts: Facts },
  steps: readonly EngineStep[],
  start: TimelineStart,
): { settledAt: number; lifeline: Lifeline } {
  const last = steps.length;
  if (start === 'joining') {
    const { existed, spawn } = lifelineOf(facts, steps, start);
    return outcome === 'unseen' || needs.seenBy === 'server'
      ? { settledAt: last, lifeline: { existed: false } }
      : { settledAt: spawn ?? last, lifeline: { existed, spawn } };
  }
  const { destroy, leave, spawn, copy } = lifelineOf(lifetimeFactsOf(facts, needs), steps, start);
  if (outcome === 'copied') return { settledAt: copy ?? last, lifeline: { existed: true, destroy, copy } };
  if (outcome !== 'lost' && outcome !== 'reset') return { settledAt: last, lifeline: { existed: true } };
  if (outcome === 'reset' && isResetByHand(facts, steps)) {
    return { settledAt: last, lifeline: { existed: true, reset: last } };
  }
  // A PlayerController that survives travel counts as new, because a design cannot rely on its surviving.
  const end = leave ? { leave } : { destroy: destroy ?? last };
  return {
    settledAt: leave ?? destroy ?? last,
    lifeline: { existed: true, ...end, ...(outcome === 'reset' && { spawn }) },
  };
}
