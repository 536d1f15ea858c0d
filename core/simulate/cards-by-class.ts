import type { Needs } from '../../schemas/needs';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import type { Requirement } from '../../schemas/requirement';
import { factsOf } from '../project/class-facts';
import { type Bandwidth, bandwidthOf } from '../unreal/bandwidth';
import type { Facts } from '../unreal/facts';
import { outcomeOf, type ScenarioOutcome } from './outcome-of';
import type { Scenario } from './scenarios';

/** A requirement and its needs. A need set by a person overrides the guess. */
interface SimulatedCard {
  readonly requirement: Requirement;
  readonly needs: Needs;
}

export interface ClassCards<Item extends SimulatedCard = SimulatedCard> {
  readonly holder: ProjectClass;
  readonly facts: Facts;
  readonly cards: readonly Item[];
}

/** Every class of the project with the cards placed in it, both in the project's order. */
export function cardsByClass<Item extends SimulatedCard>(
  project: Pick<Project, 'classes'>,
  cards: Iterable<Item>,
): ClassCards<Item>[] {
  const byClass = new Map<string | undefined, Item[]>(project.classes.map(({ id }) => [id, []]));
  for (const card of cards) if (!card.requirement.skip) byClass.get(card.requirement.placedIn)?.push(card);
  return project.classes.map((holder) => ({
    holder,
    facts: factsOf(project, holder),
    cards: byClass.get(holder.id) ?? [],
  }));
}

function mapCards<Value>(
  classCards: readonly ClassCards[],
  valueFor: (card: SimulatedCard, group: ClassCards) => Value | undefined,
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
export function outcomesIn(
  project: Project,
  classCards: readonly ClassCards[],
  scenario: Scenario,
): Map<string, ScenarioOutcome> {
  return mapCards(classCards, ({ needs }, { holder }) => outcomeOf(project, holder, needs, scenario));
}

/** Maps card ids to their bandwidth. Cards that send nothing are left out. */
export function costsIn({ game }: Project, classCards: readonly ClassCards[]): Map<string, Bandwidth> {
  return mapCards(classCards, ({ needs }, { facts }) => bandwidthOf(needs, facts, game));
}
