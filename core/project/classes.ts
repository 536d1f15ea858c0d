import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import type { Requirement } from '../../schemas/requirement';
import { FACTS, type Facts } from '../unreal/facts';

export type Classes = Pick<Project, 'classes'>;

export function classById({ classes }: Classes, id: string | undefined): ProjectClass | undefined {
  return id === undefined ? undefined : classes.find((each) => each.id === id);
}

/** The class that holds a requirement. One that is set aside is in none. */
export function classOf(project: Classes, { placedIn, skip }: Requirement): ProjectClass | undefined {
  return skip ? undefined : classById(project, placedIn);
}

/** A class, and then each class that it is attached to in turn. Only a component is attached to anything. */
export function owningChain(project: Classes, projectClass: ProjectClass): ProjectClass[] {
  const chain = new Set([projectClass]);
  for (const each of chain) {
    if (each.base === 'ActorComponent') chain.add(classById(project, each.attachedTo) ?? each);
  }
  return [...chain];
}

/** The actor that a component is attached to, through any chain of components. Any other class is its own result. */
export function owningActor(project: Classes, projectClass: ProjectClass): ProjectClass {
  return owningChain(project, projectClass).at(-1) ?? projectClass;
}

/** The engine's facts for a class of this project. A component has those of its owning actor. */
export function factsOf(project: Classes, projectClass: ProjectClass): Facts {
  return FACTS[owningActor(project, projectClass).base];
}

/** A card is still to place if it is in no class and has not been set aside. */
export function isUnplaced(project: Classes, requirement: Requirement): boolean {
  return !requirement.skip && !classOf(project, requirement);
}

/** Whether another class of the project has the same base. */
export function hasTwin({ classes }: Classes, { id, base }: ProjectClass): boolean {
  return classes.some((other) => other.id !== id && other.base === base);
}
