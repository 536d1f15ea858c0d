import type { ProjectClass } from '../../schemas/project-class';
import { FACTS, type Facts, isBody, isUi } from '../unreal/facts';
import type { Classes } from './classes';
import { attachmentsOf } from './hierarchy';
import { referenceError } from './references';

export type RelationField = 'parent' | 'possessedBy' | 'ownedBy' | 'attachedTo';

const isActor = ({ prefix }: Facts): boolean => prefix === 'A';

/** Which classes a field can name, or nothing if this kind of class has no such relation. */
function targetTest(facts: Facts, field: RelationField): ((target: Facts) => boolean) | undefined {
  if (field === 'parent') return () => true;
  if (field === 'possessedBy') return isBody(facts) && !facts.specialty ? isActor : undefined;
  if (field === 'ownedBy') return facts.ownable ? isActor : undefined;
  if (facts.specialty === 'attributes' || facts.specialty === 'ability') {
    return ({ specialty }) => specialty === 'abilitySystem';
  }
  if (facts.family === 'UserWidget') return isUi;
  return facts.livesWithOwner ? isActor : undefined;
}

export function hasRelation({ base }: ProjectClass, field: RelationField): boolean {
  return targetTest(FACTS[base], field) !== undefined;
}

/** The classes that fit a field, without those that would close a circle. */
export function relationChoices(project: Classes, from: ProjectClass, field: RelationField): ProjectClass[] {
  const fits = targetTest(FACTS[from.base], field);
  const isInside = (target: ProjectClass): boolean => {
    const chain = new Set([target]);
    for (const each of chain) for (const owner of attachmentsOf(project, each)) chain.add(owner);
    return chain.has(from);
  };
  return project.classes.filter(
    (each) =>
      fits?.(FACTS[each.base]) &&
      !referenceError(project, from, field, each.id) &&
      !(field === 'attachedTo' && isInside(each)),
  );
}

/** One class is stored as its id, which every release reads, and several as a list. */
export function attachedToValue(ids: readonly string[]): string | string[] | null {
  const distinct = [...new Set(ids)];
  return distinct.length > 1 ? distinct : (distinct[0] ?? null);
}
