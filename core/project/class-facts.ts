import type { ProjectClass } from '../../schemas/project-class';
import { memoize } from '../memoize';
import { FACTS, type Facts, isBody, ownedByClient, partOfOwner, runByAi } from '../unreal/facts';
import { type Classes, classById } from './classes';
import { attachmentsOf, childrenOf, inherited, subtreeOf } from './hierarchy';

/** The controller that a person set to possess a body or one of its ancestors. */
function possessorOf(project: Classes, body: ProjectClass): ProjectClass | undefined {
  return isBody(FACTS[body.base]) ? classById(project, inherited(project, body, 'possessedBy')) : undefined;
}

const aiControllersInUse = memoize((classes: Classes['classes']) => {
  const possessors = classes.flatMap((each) => possessorOf({ classes }, each) ?? []);
  return new Set(possessors.filter(({ base }) => base === 'AIController'));
});

/**
 * Whether a class is a body that only AI possesses, or the controller of one. A parent that a player's body also
 * derives from is judged as a player's, since its cards must work there too.
 */
export function isAi(project: Classes, projectClass: ProjectClass): boolean {
  const inUse = aiControllersInUse(project.classes);
  if (inUse.size === 0) return false;
  const subtree = subtreeOf(project, projectClass);
  if (projectClass.base === 'AIController') return subtree.some((each) => inUse.has(each));
  return subtree.every((each) => {
    const possessor = possessorOf(project, each);
    if (possessor) return inUse.has(possessor);
    const isDefaultPawn = project.classes.some(({ roster }) => roster?.DefaultPawnClass === each.id);
    return childrenOf(project, each).length > 0 && !isDefaultPawn;
  });
}

function ownersOfPart(project: Classes, part: ProjectClass): ProjectClass[] {
  return FACTS[part.base].livesWithOwner ? attachmentsOf(project, part) : [];
}

/** A class, and then every class that it lives on, directly or through other parts. */
export function owningChain(project: Classes, projectClass: ProjectClass): ProjectClass[] {
  const chain = new Set([projectClass]);
  for (const each of chain) for (const owner of ownersOfPart(project, each)) chain.add(owner);
  return [...chain];
}

/** The actors that a part lives on. Any other class is its own result. */
export function owningActors(project: Classes, projectClass: ProjectClass): ProjectClass[] {
  const actors = owningChain(project, projectClass).filter((each) => ownersOfPart(project, each).length === 0);
  return actors.length > 0 ? actors : [projectClass];
}

/** The owning actor that stands for them all. A player's is preferred, since it is the one that respawns. */
export function owningActor(project: Classes, projectClass: ProjectClass): ProjectClass {
  const actors = owningActors(project, projectClass);
  return actors.find((each) => factsOfActor(project, each).clientOwned) ?? actors[0] ?? projectClass;
}

/** The engine's facts for a class, given who possesses or owns it and what it is attached to. */
export function factsOf(
  project: Classes,
  projectClass: ProjectClass,
  actor = owningActor(project, projectClass),
): Facts {
  const own = FACTS[projectClass.base];
  if (own.livesWithOwner) return partOfOwner(factsOfActor(project, actor), own);
  if (own.specialty !== 'ability') return factsOfActor(project, projectClass);
  const users = attachmentsOf(project, projectClass).flatMap((system) => owningActors(project, system));
  return users.length > 0 && users.every((each) => isAi(project, each)) ? runByAi(own) : own;
}

function factsOfActor(project: Classes, actor: ProjectClass): Facts {
  const facts = FACTS[actor.base];
  if (isAi(project, actor)) return runByAi(facts);
  return facts.ownable && hasOwningClient(project, actor) ? ownedByClient(facts) : facts;
}

/** An Actor has the connection of the last owner in its chain. A parent has one if all its children do. */
function hasOwningClient(project: Classes, actor: ProjectClass, seen: readonly ProjectClass[] = []): boolean {
  if (seen.includes(actor)) return false;
  const facts = FACTS[actor.base];
  if (!facts.ownable && !facts.livesWithOwner) return facts.clientOwned && !isAi(project, actor);
  const owner = classById(project, inherited(project, actor, 'ownedBy'));
  const owners = facts.livesWithOwner ? attachmentsOf(project, actor) : owner ? [owner] : [];
  const leadsToClient = (each: ProjectClass): boolean => hasOwningClient(project, each, [...seen, actor]);
  if (owners.length > 0) return owners.some(leadsToClient);
  const children = childrenOf(project, actor);
  return children.length > 0 && children.every(leadsToClient);
}
