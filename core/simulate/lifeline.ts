import type { Needs } from '../../schemas/needs';
import type { Change, EngineStep } from '../engine/engine-step';
import { roleOf } from '../engine/roles';
import { type Facts, isServerOnly, isUi, outlivesLevel } from '../framework/facts';
import { lifeOf, type Outcome } from './outcome-of';
import type { Scenario } from './scenarios';

/** `playing`: all is there. `loading`: no level is yet. `joining`: the same, seen from a client. */
export type Start = 'playing' | 'loading' | 'joining';

export const startOf = (scenario: Scenario): Start => (scenario === 'late-join' ? 'joining' : 'playing');

/** The numbers of the steps, from 1, at which something happens to the objects of a class. */
export interface Lifeline extends Partial<Readonly<Record<Change, number>>> {
  /** There is one before the first step. */
  readonly existed: boolean;
}

export function lifelineOf(facts: Facts, steps: readonly EngineStep[], start: Start): Lifeline {
  if (start === 'joining' && isServerOnly(facts)) return { existed: false };
  const existed = start === 'playing' || outlivesLevel(facts);
  const role = roleOf(facts);
  const moments: Partial<Record<Change, number>> = {};
  for (const [index, { on, also, change }] of steps.entries()) {
    if (change && (on === role || also?.includes(role))) moments[change] ??= index + 1;
  }
  // ClientSetHUD destroys the HUD that it replaces.
  if (existed && isUi(facts) && moments.spawn) moments.destroy ??= moments.spawn;
  return { existed, ...moments };
}

export type Condition = Change | 'untouched' | 'absent';

/** The last thing that has happened to a class by a step. Once there is a new object, only that one counts. */
export function conditionAt(lifeline: Lifeline, step: number): Condition {
  const changes = ['copy', 'spawn', 'destroy', 'leave', 'reset'] as const;
  return (
    changes.find((change) => (lifeline[change] ?? Infinity) <= step) ?? (lifeline.existed ? 'untouched' : 'absent')
  );
}

/** The step at which a card's outcome becomes plain, and the lifeline of the value itself. */
export function fateOf(
  outcome: Outcome,
  { needs, facts }: { needs: Needs; facts: Facts },
  steps: readonly EngineStep[],
  start: Start,
): { settledAt: number; lifeline: Lifeline } {
  const last = steps.length;
  if (start === 'joining') {
    const { existed, spawn } = lifelineOf(facts, steps, start);
    return outcome === 'unseen' || needs.seenBy === 'server'
      ? { settledAt: last, lifeline: { existed: false } }
      : { settledAt: spawn ?? last, lifeline: { existed, spawn } };
  }
  const { destroy, leave, spawn, copy } = lifelineOf(lifeOf(facts, needs), steps, start);
  if (outcome === 'copied') return { settledAt: copy ?? last, lifeline: { existed: true, destroy, copy } };
  if (outcome !== 'lost' && outcome !== 'reset') return { settledAt: last, lifeline: { existed: true } };
  // A controller that happens to travel along counts as new, since no design may rely on it.
  const end = leave ? { leave } : { destroy: destroy ?? last };
  return {
    settledAt: leave ?? destroy ?? last,
    lifeline: { existed: true, ...end, ...(outcome === 'reset' && { spawn }) },
  };
}
