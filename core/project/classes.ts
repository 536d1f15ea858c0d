import type { Translator } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import type { Requirement } from '../../schemas/requirement';
import { byId } from '../collections';
import { memoize } from '../memoize';

export type Classes = Pick<Project, 'classes'>;
export type ClassesAndMaps = Pick<Project, 'classes' | 'maps'>;

const indexOf = memoize((classes: Project['classes']) => byId(classes));

export function classById({ classes }: Classes, id: string | undefined): ProjectClass | undefined {
  return id === undefined ? undefined : indexOf(classes).get(id);
}

/** The class that holds a requirement. One that is set aside is in none, and a detail is held by its card. */
export function classOf(project: Classes, { placedIn, partOf, skip }: Requirement): ProjectClass | undefined {
  return skip || partOf !== undefined ? undefined : classById(project, placedIn);
}

/** A card that is set aside, or is a detail of another, has no needs, findings or member of its own. */
export function isJudged({ skip, partOf }: Requirement): boolean {
  return !skip && partOf === undefined;
}

/** A card is still to place if it is in no class and has not been set aside. */
export function isUnplaced(project: Classes, requirement: Requirement): boolean {
  return isJudged(requirement) && !classOf(project, requirement);
}

/** Whether another class of the project has the same base. */
export function hasTwin({ classes }: Classes, { id, base }: ProjectClass): boolean {
  return classes.some((other) => other.id !== id && other.base === base);
}

/** What a class is for: what a person wrote, or else the stock description of its base. */
export function purposeOf({ purpose, base }: ProjectClass, t: Translator): string {
  return purpose?.trim() || t(`base.${base}.summary`);
}
