import type { Needs } from '../../schemas/needs';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import type { Requirement } from '../../schemas/requirement';
import type { Facts } from '../framework/facts';
import { factsOf } from '../project/classes';

/** A requirement and its needs. A need set by a person overrides the guess. */
export interface Card {
  readonly requirement: Requirement;
  readonly needs: Needs;
}

export interface Holding<Item extends Card = Card> {
  readonly holder: ProjectClass;
  readonly facts: Facts;
  readonly cards: readonly Item[];
}

/** Every class of the project with the cards placed in it, both in the project's order. */
export function holdingsOf<Item extends Card>(
  project: Pick<Project, 'classes'>,
  cards: Iterable<Item>,
): Holding<Item>[] {
  const byClass = new Map<string | undefined, Item[]>(project.classes.map(({ id }) => [id, []]));
  for (const card of cards) if (!card.requirement.skip) byClass.get(card.requirement.placedIn)?.push(card);
  return project.classes.map((holder) => ({
    holder,
    facts: factsOf(project, holder),
    cards: byClass.get(holder.id) ?? [],
  }));
}
