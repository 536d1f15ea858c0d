import type { Edit } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { patched, unlessEmpty } from '../collections';
import { classById } from '../project/classes';
import { childrenOf } from '../project/hierarchy';
import { cardsIn } from '../project/inheritance';
import { replaceReferences } from '../project/references';
import { attachedToValue } from '../project/relation-choices';
import { changeBetween } from './change';
import { place } from './place';

/** The class through which a parent's children keep its cards: its only child, or else its own parent. */
export function heirOf(project: Project, removed: ProjectClass): ProjectClass | undefined {
  const children = childrenOf(project, removed);
  return children.length > 1 ? classById(project, removed.parent) : children[0];
}

/** Removes a class. Its children keep its parent, relations, default classes and components. */
export function classRemoval(project: Project, removed: ProjectClass): Edit[] {
  const removal: Edit = { type: 'remove-class', id: removed.id };
  const children = childrenOf(project, removed);
  if (children.length === 0) return [removal];
  const heir = heirOf(project, removed);
  const successor = children.length === 1 ? heir : undefined;

  const withoutRemoved = (each: ProjectClass): ProjectClass => {
    const own = children.includes(each) ? withInheritedFields(each, removed) : each;
    const owners = [own.attachedTo ?? []].flat();
    const others = (ids: readonly string[]): string[] => ids.filter((id) => id !== each.id);
    const handedDown = others(owners.flatMap((id) => (id === removed.id ? children.map((child) => child.id) : id)));
    const attached = owners.includes(removed.id)
      ? patched(own, { attachedTo: attachedToValue(handedDown) ?? undefined })
      : own;
    // Handing "owned by" to the successor could close a circle of owners if it has an owner itself.
    return replaceReferences(attached, (id, field) => {
      if (id !== removed.id) return id;
      const couldCircle = field === 'ownedBy' && (successor === each || successor?.ownedBy !== undefined);
      return couldCircle ? undefined : successor?.id;
    });
  };
  const changes = project.classes.flatMap((each): Edit[] => {
    const change = each === removed ? undefined : unlessEmpty(changeBetween(each, withoutRemoved(each)));
    return change ? [{ type: 'change-class', change: { ...change, id: each.id } }] : [];
  });
  const maps = (project.maps ?? []).flatMap(({ id, mode }): Edit[] =>
    successor && mode === removed.id ? [{ type: 'change-map', change: { id, mode: successor.id } }] : [],
  );
  const conventions = (project.conventions ?? []).flatMap((convention): Edit[] =>
    heir && convention.class === removed.id
      ? [{ type: 'store-convention', convention: { ...convention, class: heir.id } }]
      : [],
  );
  const cards = cardsIn(project, removed).map(({ id }) => id);
  return [place(cards, heir?.id), ...changes, ...maps, ...conventions, removal];
}

function withInheritedFields(child: ProjectClass, parent: ProjectClass): ProjectClass {
  return patched(child, {
    parent: parent.parent,
    possessedBy: child.possessedBy ?? parent.possessedBy,
    ownedBy: child.ownedBy ?? (parent.ownedBy === child.id ? undefined : parent.ownedBy),
    attachedTo: child.attachedTo ?? parent.attachedTo,
    maps: child.maps ?? parent.maps,
    matchFlow: child.matchFlow ?? parent.matchFlow,
    roster: unlessEmpty({ ...parent.roster, ...child.roster }),
  });
}
