import type { Project } from '../../schemas/project';
import { type Bandwidth, bandwidthOf } from '../engine/bandwidth';
import type { Card, Holding } from './holdings';
import { type Outcome, outcomeOf } from './outcome-of';
import type { Scenario } from './scenarios';

function byCard<Value>(
  holdings: readonly Holding[],
  of: (card: Card, holding: Holding) => Value | undefined,
): Map<string, Value> {
  const values = new Map<string, Value>();
  for (const holding of holdings) {
    for (const card of holding.cards) {
      const value = of(card, holding);
      if (value !== undefined) values.set(card.requirement.id, value);
    }
  }
  return values;
}

/** By id, the outcome of every card that has one. */
export function outcomesIn(project: Project, holdings: readonly Holding[], scenario: Scenario): Map<string, Outcome> {
  return byCard(holdings, ({ needs }, { holder }) => outcomeOf(project, holder, needs, scenario));
}

/** By id, the bandwidth of every card that costs any. */
export function costsIn({ game }: Project, holdings: readonly Holding[]): Map<string, Bandwidth> {
  return byCard(holdings, ({ needs }, { facts }) => bandwidthOf(needs, facts, game));
}
