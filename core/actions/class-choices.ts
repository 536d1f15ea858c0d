import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { analyse } from '../analysis/analyse';
import { idsOf, patched, sortedBy } from '../collections';
import { classById } from '../project/classes';
import { lineageOf } from '../project/hierarchy';
import { withBase } from '../project/new-class';
import { stableId } from '../propose/class-maker';
import type { ProposedClass } from '../propose/classes';
import { findThings } from '../propose/things';

/** Whether a person has taken classes from these documents before, and so has seen those that are still proposed. */
export function hasProposedClasses(project: Project): boolean {
  return findThings(project, analyse(project).cards.inOrder).some(({ key }) => classById(project, stableId(key)));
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
