import type { Game } from '../../schemas/game';
import type { GameMap } from '../../schemas/maps';
import type { Needs } from '../../schemas/needs';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import type { Requirement } from '../../schemas/requirement';
import { memoize } from '../memoize';
import { factsOf } from '../project/class-facts';
import { classOf, isJudged } from '../project/classes';
import { isOnMap } from '../project/maps';
import { type Bandwidth, bandwidthOf } from '../unreal/bandwidth';
import type { Facts } from '../unreal/facts';
import { exposuresOf, isBadOutcome, type ScenarioOutcome, worstOutcome } from './outcome-of';
import { counts, type SimulatedProject, type Situation } from './situation';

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
  for (const card of cards) if (isJudged(card.requirement)) byClass.get(card.requirement.placedIn)?.push(card);
  return project.classes.map((holder) => ({
    holder,
    facts: factsOf(project, holder),
    cards: byClass.get(holder.id) ?? [],
  }));
}

function mapCards<Value>(
  classCards: readonly ClassCards[],
  valuesIn: (group: ClassCards) => (card: SimulatedCard) => Value | undefined,
): Map<string, Value> {
  const values = new Map<string, Value>();
  for (const group of classCards) {
    const valueFor = valuesIn(group);
    for (const card of group.cards) {
      const value = valueFor(card);
      if (value !== undefined) values.set(card.requirement.id, value);
    }
  }
  return values;
}

/** Maps card ids to their worst outcomes in these situations. Cards with no outcome are left out. */
export function outcomesIn(
  project: SimulatedProject,
  classCards: readonly ClassCards[],
  situations: readonly Situation[],
): Map<string, ScenarioOutcome> {
  return mapCards(classCards, ({ holder }) => {
    const exposuresFor = memoize((declaredIn: ProjectClass) => exposuresOf(project, holder, situations, declaredIn));
    return ({ requirement, needs }) => worstOutcome(exposuresFor(classOf(project, requirement) ?? holder), needs);
  });
}

/** How many cards go wrong in those of these situations that count. */
export function failureCount(
  project: SimulatedProject,
  classCards: readonly ClassCards[],
  situations: readonly Situation[],
): number {
  return [...outcomesIn(project, classCards, situations.filter(counts)).values()].filter(isBadOutcome).length;
}

/** Maps card ids to their bandwidth. Cards that send nothing are left out. */
export function costsIn(game: Game, classCards: readonly ClassCards[]): Map<string, Bandwidth> {
  return mapCards(
    classCards,
    ({ facts }) =>
      ({ needs }) =>
        bandwidthOf(needs, facts, game),
  );
}

/** The classes that are, or may be, on any of these maps. An undefined map has them all. */
export function onMaps<Group extends ClassCards>(
  project: SimulatedProject,
  classCards: readonly Group[],
  ...maps: readonly (GameMap | undefined)[]
): Group[] {
  return classCards.filter(({ holder }) => maps.some((map) => !map || isOnMap(project, holder, map)));
}
