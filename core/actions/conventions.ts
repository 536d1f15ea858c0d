import type { Convention } from '../../schemas/convention';
import type { Edit } from '../../schemas/edit';
import { MAIN_NEEDS, type Needs } from '../../schemas/needs';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { analyse } from '../analysis/analyse';
import { patched } from '../collections';
import { classById, isJudged } from '../project/classes';
import { classForAnswer } from '../project/roster';
import { conventionFor } from '../rules/conventions';
import type { Card } from '../rules/read-card';
import { FACTS } from '../unreal/facts';
/** A first draft of "cards like this one go here": those of its feature, or else those with its main needs. */
export function conventionLike({ requirement: { tags }, needs }: Card, classId: string): Convention {
  const [tag] = tags ?? [];
  return { ...(tag ? { tag } : { needs: mainNeedsOf(needs) }), class: classId };
}

export function mainNeedsOf(needs: Needs): Needs {
  return patched<Needs>({}, Object.fromEntries(MAIN_NEEDS.map((name) => [name, needs[name]])));
}

/** The cards that a convention would speak of, and those of them that are placed against it. */
export function reachOf(project: Project, convention: Convention): { matching: Card[]; elsewhere: Card[] } {
  const matching = [...analyse(project).cards.values()].filter(
    ({ requirement, needs }) => isJudged(requirement) && conventionFor([convention], requirement, needs),
  );
  return { matching, elsewhere: matching.filter(({ holder }) => holder && !holder.lineage.includes(convention.class)) };
}

export interface CopiedConventions {
  readonly edits: Edit[];
  /** The names of the other project's classes that have no counterpart here. Their conventions are not copied. */
  readonly missing: string[];
}

/** A class's counterpart has its name, or plays the same part in the framework. */
export function copyConventions(project: Project, source: Project): CopiedConventions {
  const counterpartOf = (theirs: ProjectClass): ProjectClass | undefined => {
    const ofBase = project.classes.filter(({ base }) => base === theirs.base);
    const { family } = FACTS[theirs.base];
    const isDefault = FACTS[theirs.base].onePer !== 'thing' && classForAnswer(source, family) === theirs;
    return ofBase.find(({ name }) => name === theirs.name) ?? (isDefault ? classForAnswer(project, family) : undefined);
  };
  const edits: Edit[] = [];
  const missing = new Set<string>();
  for (const convention of source.conventions ?? []) {
    const theirs = classById(source, convention.class);
    const ours = theirs && counterpartOf(theirs);
    if (ours) edits.push({ type: 'store-convention', convention: { ...convention, class: ours.id } });
    else missing.add(theirs?.name ?? convention.class);
  }
  return { edits, missing: [...missing] };
}
