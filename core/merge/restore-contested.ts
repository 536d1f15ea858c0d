import { dequal } from 'dequal';
import type { Conflict, Side } from '../../schemas/conflict';
import { linkKey } from '../../schemas/link';
import type { Project } from '../../schemas/project';
import { type ProjectClass, ROSTER_SLOTS } from '../../schemas/project-class';
import { byId, patched, unlessEmpty } from '../collections';
import { cardPlacementOf } from '../compare/compare-projects';
import { byKey } from '../compare/list-keys';
import { classById } from '../project/classes';
import { referencesOf } from '../project/references';
import { withoutOwnPlace } from '../project/requirements';
import { mergeOrder, otherSide, type Versions } from './merge-values';

interface RemovalSides {
  readonly base: Project;
  readonly remover: Project;
  readonly keeper: Project;
}

interface Restored {
  readonly remover: Project;
  readonly ids: ReadonlySet<string>;
}

/** Classes come after cards and maps, since one that is put back may need its class again. */
const RESTORERS = {
  requirements: restoreCards,
  maps: restoreMaps,
  classes: restoreClasses,
  documents: restoreDocuments,
};

/**
 * Restores what one side removed and the other side changed or began to use, and records a conflict for each.
 * Whatever was removed along with it, such as a card's links, is restored too, so that either choice is possible.
 */
export function restoreContested(projects: Versions<Project>, by: Side): { project: Project; conflicts: Conflict[] } {
  let project = projects[by];
  const conflicts: Conflict[] = [];
  for (const [list, restore] of Object.entries(RESTORERS)) {
    const { remover, ids } = restore({ base: projects.base, remover: project, keeper: projects[otherSide(by)] });
    if (ids.size > 0) project = remover;
    for (const id of ids) conflicts.push({ kind: 'removed', at: [list, id], by });
  }
  return { project, conflicts };
}

function restoreCards({ base, remover, keeper }: RemovalSides): Restored {
  const usesInBase = new Set(usesOfCards(base).map(({ key }) => key));
  const newlyUsed = new Set(usesOfCards(keeper).flatMap(({ key, ids }) => (usesInBase.has(key) ? [] : ids)));
  const ids = removedIds(base.requirements, remover.requirements, (id, card) => {
    const kept = keeper.requirements.get(id);
    // Importing a document again shifts the sources of cards that nobody touched.
    return !!kept && (newlyUsed.has(id) || !dequal({ ...card, source: 0 }, { ...kept, source: 0 }));
  });
  const requirements = putBack(base.requirements, remover.requirements, (id) => ids.has(id));
  const withDetails = [...requirements.values()].map((card) => {
    const partOf = base.requirements.get(card.id)?.partOf ?? '';
    const main = ids.has(partOf) && base.requirements.get(partOf);
    // A detail took its card's place when that was removed, and goes back under it unless it has moved since.
    const isUnmoved = main && dequal(cardPlacementOf(card), cardPlacementOf(main));
    return isUnmoved ? withoutOwnPlace({ ...card, partOf }) : card;
  });
  const links = putBack(byKey(base.links, '/links'), byKey(remover.links, '/links'), (_key, { from, to }) => {
    return (ids.has(from) || ids.has(to)) && requirements.has(from) && requirements.has(to);
  });
  const before = byKey(base.matchFlow?.transitions ?? [], '/matchFlow/transitions');
  const transitions = [...byKey(remover.matchFlow?.transitions ?? [], '/matchFlow/transitions')].map(([key, each]) => {
    const returning = before.get(key)?.requirements.filter((id) => ids.has(id)) ?? [];
    return { ...each, requirements: [...each.requirements, ...returning] };
  });
  const matchFlow = remover.matchFlow && { matchFlow: { ...remover.matchFlow, transitions } };
  return { remover: { ...remover, requirements: byId(withDetails), links: [...links.values()], ...matchFlow }, ids };
}

function usesOfCards({ requirements, links, matchFlow, classes }: Project): { key: string; ids: string[] }[] {
  const transitions = [matchFlow, ...classes.map((each) => each.matchFlow)].flatMap((flow) => flow?.transitions ?? []);
  return [
    ...[...requirements.values()].flatMap(({ id, partOf }) =>
      partOf ? { key: `${id} of ${partOf}`, ids: [partOf] } : [],
    ),
    ...links.map((link) => ({ key: linkKey(link), ids: [link.from, link.to] })),
    ...transitions.flatMap(({ from, to, requirements: deciding }) =>
      deciding.map((id) => ({ key: JSON.stringify([from, to, id]), ids: [id] })),
    ),
  ];
}

function restoreMaps({ base, remover, keeper }: RemovalSides): Restored {
  const [before, left, kept] = [byId(base.maps ?? []), byId(remover.maps ?? []), byId(keeper.maps ?? [])];
  const usesOf = ({ travels = [], classes }: Project, id: string): string[] => [
    ...travels.filter(({ from, to }) => from === id || to === id).map((each) => JSON.stringify(each)),
    ...classes.filter(({ maps }) => maps?.includes(id)).map((each) => each.id),
  ];
  const isNewlyUsed = (id: string): boolean => usesOf(keeper, id).some((use) => !usesOf(base, id).includes(use));
  const ids = removedIds(before, left, (id, was) => kept.has(id) && (isNewlyUsed(id) || !dequal(was, kept.get(id))));
  const maps = putBack(before, left, (id) => ids.has(id));
  const travels = putBack(
    byKey(base.travels ?? [], '/travels'),
    byKey(remover.travels ?? [], '/travels'),
    (_key, { from, to }) => (ids.has(from) || ids.has(to)) && maps.has(from) && maps.has(to),
  );
  const classes = remover.classes.map((each) => {
    const returning = classById(base, each.id)?.maps?.filter((id) => ids.has(id)) ?? [];
    return returning.length > 0 ? { ...each, maps: [...(each.maps ?? []), ...returning] } : each;
  });
  const restored = { maps: [...maps.values()], travels: unlessEmpty([...travels.values()]), classes };
  return { remover: patched(remover, restored), ids };
}

function restoreClasses({ base, remover, keeper }: RemovalSides): Restored {
  const [before, left, kept] = [byId(base.classes), byId(remover.classes), byId(keeper.classes)];
  const needed = new Set<string | undefined>();
  for (const { id, placedIn } of keeper.requirements.values()) {
    const isNew = placedIn !== base.requirements.get(id)?.placedIn;
    if (isNew || placedIn === remover.requirements.get(id)?.placedIn) needed.add(placedIn);
  }
  for (const each of keeper.classes) {
    // A class that the other side changed needs every class that it now names for the first time.
    const namedBefore = classesNamedBy(before.get(each.id));
    for (const [key, id] of classesNamedBy(each)) if (!namedBefore.has(key)) needed.add(id);
    if (!dequal(each, before.get(each.id))) needed.add(each.id);
  }
  for (const { id, mode } of [...(keeper.maps ?? []), ...(remover.maps ?? [])]) {
    const isNew = mode !== base.maps?.find((map) => map.id === id)?.mode;
    if (isNew || remover.maps?.some((map) => map.id === id && map.mode === mode)) needed.add(mode);
  }
  for (const convention of keeper.conventions ?? []) {
    if (!base.conventions?.some((each) => dequal(each, convention))) needed.add(convention.class);
  }
  const isRemoved = (id = ''): boolean => before.has(id) && !left.has(id);
  // The set grows during the loop, because a restored component needs its owning actor.
  for (const id of needed)
    if (id && isRemoved(id)) for (const named of classesNamedBy(kept.get(id)).values()) needed.add(named);
  const ids = removedIds(before, left, (id) => needed.has(id));
  const again = (now: string | undefined, was = ''): string | undefined => now ?? (ids.has(was) ? was : undefined);
  const classes = [...putBack(before, left, (id) => ids.has(id)).values()].map((each) => {
    const was = before.get(each.id);
    let { roster } = each;
    for (const slot of ROSTER_SLOTS) {
      const id = again(roster?.[slot], was?.roster?.[slot]);
      if (id !== undefined) roster = { ...roster, [slot]: id };
    }
    const attachments = [each.attachedTo ?? []].flat();
    const returning = [was?.attachedTo ?? []].flat().filter((id) => ids.has(id) && !attachments.includes(id));
    const isList = Array.isArray(was?.attachedTo) && returning.length > 0;
    return patched(each, {
      roster,
      parent: again(each.parent, was?.parent),
      possessedBy: again(each.possessedBy, was?.possessedBy),
      ownedBy: again(each.ownedBy, was?.ownedBy),
      attachedTo: isList ? [...returning, ...attachments] : (each.attachedTo ?? returning[0]),
    });
  });
  const requirements = new Map(remover.requirements);
  for (const [id, card] of requirements) {
    const placedIn = card.skip ? card.placedIn : again(card.placedIn, base.requirements.get(id)?.placedIn);
    if (placedIn !== card.placedIn) requirements.set(id, { ...card, placedIn });
  }
  const boxes = Object.entries(base.layout).filter(([id]) => ids.has(id));
  const layout = { ...Object.fromEntries(boxes), ...remover.layout };
  const maps = remover.maps?.map((map) =>
    patched(map, { mode: again(map.mode, base.maps?.find(({ id }) => id === map.id)?.mode) }),
  );
  const returning = base.conventions?.filter((each) => ids.has(each.class)) ?? [];
  const conventions = unlessEmpty([...(remover.conventions ?? []), ...returning]);
  return { remover: patched(remover, { classes, requirements, layout, maps, conventions }), ids };
}

function classesNamedBy(projectClass: ProjectClass | undefined): Map<string, string> {
  return new Map((projectClass ? referencesOf(projectClass) : []).map(({ id, field }) => [`${field} ${id}`, id]));
}

function restoreDocuments({ base, remover, keeper }: RemovalSides): Restored {
  const [before, left, kept] = [byId(base.documents), byId(remover.documents), byId(keeper.documents)];
  const newCards = [...keeper.requirements.values()].filter(({ id }) => !base.requirements.has(id));
  const newlyQuoted = new Set(newCards.map(({ source }) => source?.document));
  const ids = removedIds(
    before,
    left,
    (id, was) => kept.has(id) && (newlyQuoted.has(id) || !dequal(was, kept.get(id))),
  );
  return { remover: { ...remover, documents: [...putBack(before, left, (id) => ids.has(id)).values()] }, ids };
}

type ItemsById<Item> = ReadonlyMap<string, Item>;
type ItemPredicate<Item> = (id: string, item: Item) => boolean;

function removedIds<Item>(before: ItemsById<Item>, left: ItemsById<Item>, test: ItemPredicate<Item>): Set<string> {
  return new Set([...before].filter(([id, item]) => !left.has(id) && test(id, item)).map(([id]) => id));
}

/** Adds the wanted items back to those that are left, at their former positions. */
function putBack<Item>(before: ItemsById<Item>, left: ItemsById<Item>, isWanted: ItemPredicate<Item>): ItemsById<Item> {
  const base = [...before.keys()];
  const items = new Map<string, Item>();
  for (const id of mergeOrder({ base, ours: [...left.keys()], theirs: base })) {
    const item = left.get(id) ?? before.get(id);
    if (item && (left.has(id) || isWanted(id, item))) items.set(id, item);
  }
  return items;
}
