import type { Project } from '../../schemas/project';
import { type Bandwidth, bandwidthOf } from '../engine/bandwidth';
import type { Card, Holding } from './holdings';
import { type Outcome, outcomeOf } from './outcome-of';
import type { Scenario } from './scenarios';

function byCard<Value>(
  classCards: readonly Holding[],
  valueFor: (card: Card, group: Holding) => Value | undefined,
): Map<string, Value> {
  const values = new Map<string, Value>();
  for (const group of classCards) {
    for (const card of group.cards) {
      const value = valueFor(card, group);
      if (value !== undefined) values.set(card.requirement.id, value);
    }
  }
  return values;
}

/** Maps card ids to their outcomes. Cards with no outcome are left out. */
export function outcomesIn(project: Project, classCards: readonly Holding[], scenario: Scenario): Map<string, Outcome> {
  return byCard(classCards, ({ needs }, { holder }) => outcomeOf(project, holder, needs, scenario));
}

/** Maps card ids to their bandwidth. Cards that send nothing are left out. */
export function costsIn({ game }: Project, classCards: readonly Holding[]): Map<string, Bandwidth> {
  return byCard(classCards, ({ needs }, { facts }) => bandwidthOf(needs, facts, game));
}
