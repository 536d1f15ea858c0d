import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import type { Requirement } from '../../schemas/requirement';
import { FACTS, type Facts } from '../framework/facts';

type Classes = Pick<Project, 'classes'>;

export function classById({ classes }: Classes, id: string | undefined): ProjectClass | undefined {
  return id === undefined ? undefined : classes.find((each) => each.id === id);
}

/** The class that holds a requirement. One that is set aside is in none. */
export function classOf(project: Classes, { placedIn, skip }: Requirement): ProjectClass | undefined {
  return skip ? undefined : classById(project, placedIn);
}

/** The class whose life a component shares, through any chain of components; any other class carries itself. */
export function carrierOf(project: Classes, projectClass: ProjectClass): ProjectClass {
  const seen = new Set<ProjectClass>();
  let carrier = projectClass;
  while (carrier.base === 'ActorComponent' && !seen.has(carrier)) {
    seen.add(carrier);
    carrier = classById(project, carrier.attachedTo) ?? carrier;
  }
  return carrier;
}

/** The engine's facts for a class of this project. A component has those of its carrier. */
export function factsOf(project: Classes, projectClass: ProjectClass): Facts {
  return FACTS[carrierOf(project, projectClass).base];
}

/** Still to place: in no class, and not set aside. */
export function isUnplaced(project: Classes, requirement: Requirement): boolean {
  return !requirement.skip && !classOf(project, requirement);
}

/** Whether its base alone does not tell it from the project's other classes. */
export function hasTwin({ classes }: Classes, { id, base }: ProjectClass): boolean {
  return classes.some((other) => other.id !== id && other.base === base);
}
