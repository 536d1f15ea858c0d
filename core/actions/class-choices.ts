import type { GameMap } from '../../schemas/maps';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { analyse } from '../analysis/analyse';
import { idsOf, patched, sortedBy } from '../collections';
import { applyEdits } from '../edits/apply-edits';
import { classById } from '../project/classes';
import { lineageOf } from '../project/hierarchy';
import { withBase } from '../project/new-class';
import { referencesOf } from '../project/references';
import { stableId } from '../propose/class-maker';
import { classEdits, type ProposedClass } from '../propose/classes';
import { findThings } from '../propose/things';
import { planSection, sectionsToPlace } from './sections';

/** Whether a person has taken classes from these documents before, and so has seen those that are still proposed. */
export function hasProposedClasses(project: Project): boolean {
  return findThings(project, analyse(project).cards.inOrder).some(({ key }) => classById(project, stableId(key)));
}

/** The ids of the proposals that would get a card if all were accepted, and of those that these refer to. */
export function proposalsInUse(project: Project, proposals: readonly ProposedClass[], map?: GameMap): Set<string> {
  const grown = applyEdits(project, classEdits(project, proposals));
  const destinations = sectionsToPlace(grown).flatMap(({ ids }) => [
    ...planSection(grown, ids, map).destinations.values(),
  ]);
  const used = new Set([
    ...destinations.flatMap((to) => (typeof to === 'object' ? to.id : [])),
    // Cards that are placed already say nothing of where they would go.
    ...proposals
      .filter(({ table, cards }) => table || cards.some((id) => project.requirements.get(id)?.placedIn))
      .map((each) => each.class.id),
  ]);
  for (const id of used) {
    const projectClass = classById(grown, id);
    for (const reference of projectClass ? referencesOf(projectClass) : []) used.add(reference.id);
  }
  return used;
}

/** A class that is not yet in the project, as a child of another, whose controller and owner it inherits. */
export function withParent(draft: ProjectClass, parent: ProjectClass): ProjectClass {
  const inherited = { possessedBy: undefined, ownedBy: undefined, attachedTo: undefined };
  return patched(withBase(draft, parent.base), { ...inherited, parent: parent.id, folder: parent.folder });
}

/**
 * The proposals as they would be added, parents first. A child takes its parent's base. If the parent is left out, the
 * child takes over its relations, so that an enemy does not turn into a player's body.
 */
export function settleProposals(
  project: Project,
  proposals: readonly ProposedClass[],
  isTicked: (id: string) => boolean,
): ProposedClass[] {
  const drafts = proposals.map((each) => each.class);
  const all = { classes: [...project.classes, ...drafts] };
  const leftOut = idsOf(drafts.filter(({ id }) => !isTicked(id)));
  const settled = proposals.map((proposal) => {
    const lineage = lineageOf(all, proposal.class);
    const root = lineage.at(-1) ?? proposal.class;
    const parent = lineage.slice(1).find(({ id }) => !leftOut.has(id));
    const { possessedBy, ownedBy, attachedTo } = parent ? proposal.class : root;
    const relations = { parent: parent?.id, possessedBy, ownedBy, attachedTo };
    return { ...proposal, class: patched(withBase(proposal.class, root.base), relations) };
  });
  return sortedBy(settled, (each) => lineageOf(all, classById(all, each.class.id) ?? each.class).length);
}
