import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import type { Requirement } from '../../schemas/requirement';
import { groupBy } from '../collections';
import { lru } from '../memoize';
import { type Classes, classById, isJudged } from './classes';
import { attachmentsOf, lineageOf } from './hierarchy';

const byClass = lru((requirements: Project['requirements']) =>
  groupBy(requirements.values(), (card) => (isJudged(card) ? card.placedIn : undefined)),
);

/** The cards that are placed in this very class. */
export function cardsIn({ requirements }: Project, { id }: ProjectClass): readonly Requirement[] {
  return byClass(requirements).get(id) ?? [];
}

export function inheritedCardCount(project: Project, projectClass: ProjectClass): number {
  return ancestorsOf(project, projectClass).reduce((sum, each) => sum + cardsIn(project, each).length, 0);
}

const ancestorsOf = (project: Classes, projectClass: ProjectClass): ProjectClass[] =>
  lineageOf(project, projectClass).slice(1);

const RELATIONS = ['possessedBy', 'ownedBy', 'attachedTo'] as const;

/** What a class gets from one of its ancestors. */
export interface Inheritance {
  readonly from: ProjectClass;
  readonly cards: readonly Requirement[];
  readonly parts: readonly ProjectClass[];
  readonly relations: readonly { field: (typeof RELATIONS)[number]; target: ProjectClass }[];
}

/** The nearest ancestor comes first. A relation that a nearer class sets again is left out. */
export function inheritanceOf(project: Project, projectClass: ProjectClass): Inheritance[] {
  const lineage = lineageOf(project, projectClass);
  return ancestorsOf(project, projectClass).map((from) => ({
    from,
    cards: cardsIn(project, from),
    parts: project.classes.filter((each) => attachmentsOf(project, each).includes(from)),
    relations: RELATIONS.filter((field) => lineage.find((each) => each[field] !== undefined) === from).flatMap(
      (field) =>
        [from[field]]
          .flat()
          .flatMap((id) => classById(project, id) ?? [])
          .map((target) => ({ field, target })),
    ),
  }));
}
