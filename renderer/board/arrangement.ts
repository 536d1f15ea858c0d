import { groupBy } from '../../core/collections';
import { factsOf } from '../../core/project/class-facts';
import { type ClassesAndMaps, classById } from '../../core/project/classes';
import { frameworkOf } from '../../core/project/framework';
import { attachmentsOf, childrenOf, lineageOf, subtreeOf } from '../../core/project/hierarchy';
import { classesOn, pinnedMapsOf } from '../../core/project/maps';
import { type ExistsOn, type Lane, laneOf } from '../../core/unreal/facts';
import type { GameMap } from '../../schemas/maps';
import type { ProjectClass } from '../../schemas/project-class';

/** A class in a stack of classes. A `part` or a `parent` is docked under the framework class above it. */
export interface Slot {
  readonly projectClass: ProjectClass;
  readonly role: 'framework' | 'part' | 'parent' | 'own';
  /** How many of the slots above it it derives from or is attached to. */
  readonly depth: number;
}

export interface Folder {
  /** It is empty for the classes that have no folder. */
  readonly name: string;
  readonly slots: readonly Slot[];
}

/** Which class stands where, before anything has a size. */
export interface Arrangement {
  /** GameMode, GameState, PlayerState, PlayerController and HUD, each with what is docked under it. */
  readonly level: readonly { readonly existsOn: ExistsOn; readonly slots: readonly Slot[] }[];
  /** The player's bodies. */
  readonly bodies: readonly (readonly Slot[])[];
  readonly folders: readonly Folder[];
  readonly lasting: readonly Slot[];
}

/** A longer stack would leave no room for the cards above it. The rest go to their folders. */
const MOST_DOCKED = 9;

/** Arranges the classes of a map. With `withOtherMaps`, those of the other maps come too, in a folder for each. */
export function arrange(project: ClassesAndMaps, map: GameMap | undefined, withOtherMaps = false): Arrangement {
  const [mode, state, record, controller, pawn, character, hud, instance] = frameworkOf(project, map);
  const left = new Set(classesOn(project, map));
  const others = withOtherMaps ? project.classes.filter((each) => !left.has(each)) : [];
  for (const each of [mode, state, record, controller, pawn, character, hud, instance]) if (each) left.delete(each);

  /** A framework class, with its parents and its parts, and then the classes without a folder that belong beside it. */
  const stackUnder = (head: ProjectClass | undefined, belongs?: (each: ProjectClass) => boolean): Slot[] => {
    const slots: Slot[] = head ? [{ projectClass: head, role: 'framework', depth: 0 }] : [];
    const add = (role: Slot['role'], depth: number, passes: (each: ProjectClass) => boolean): void => {
      for (const projectClass of [...left].filter(passes)) {
        if (slots.length > MOST_DOCKED || !left.delete(projectClass)) continue;
        slots.push({ projectClass, role, depth });
        if (role !== 'parent') add(role, depth + 1, (each) => holderOf(project, each) === projectClass);
      }
    };
    const lineage = head ? lineageOf(project, head) : [];
    // A parent that the game's own classes share stands with them.
    const isShared = (ancestor: ProjectClass): boolean =>
      childrenOf(project, ancestor).some((each) => left.has(each) && !lineage.includes(each));
    const isLoose = (each: ProjectClass): boolean =>
      !holderOf(project, each) && subtreeOf(project, each).every(({ folder }) => !folder);
    add('parent', 0, (each) => lineage.includes(each) && !isShared(each));
    add('part', 0, (each) => !each.parent && attachmentsOf(project, each).some((owner) => lineage.includes(owner)));
    if (belongs) add('own', 0, (each) => isLoose(each) && belongs(each));
    return slots;
  };
  const isIn =
    (lane: Lane) =>
    (each: ProjectClass): boolean =>
      laneOf(factsOf(project, each)) === lane;

  const level: Arrangement['level'] = [
    { existsOn: 'server', slots: stackUnder(mode) },
    { existsOn: 'all', slots: stackUnder(state) },
    { existsOn: 'all', slots: stackUnder(record) },
    { existsOn: 'serverAndOwner', slots: stackUnder(controller) },
    { existsOn: 'local', slots: stackUnder(hud, ({ base }) => base === 'UserWidget') },
  ];
  const ofCharacter = stackUnder(character);
  const bodies = [stackUnder(pawn, isIn('body')), ofCharacter].filter(({ length }) => length > 0);
  const lasting = stackUnder(instance, isIn('lasting'));
  const folderOf = (each: ProjectClass): string | undefined =>
    others.includes(each) ? pinnedMapsOf(project, each)[0]?.name : each.folder;
  return { level, bodies, lasting, folders: inFolders(project, [...left, ...others], folderOf) };
}

/** The class that another is drawn under: its parent, or else what it is attached to. */
function holderOf(project: ClassesAndMaps, projectClass: ProjectClass): ProjectClass | undefined {
  return classById(project, projectClass.parent) ?? attachmentsOf(project, projectClass)[0];
}

/** Nests each class under its holder, unless they are in different folders. A class without a folder takes its family's. */
function inFolders(
  project: ClassesAndMaps,
  classes: readonly ProjectClass[],
  folderOf: (each: ProjectClass) => string | undefined,
): Folder[] {
  const under = groupBy(classes, (each) => holderOf(project, each));
  const left = new Set(classes);
  const treeOf = (projectClass: ProjectClass, folder: string, depth: number): Slot[] =>
    (folderOf(projectClass) || folder) === folder && left.delete(projectClass)
      ? [
          { projectClass, role: 'own', depth },
          ...(under.get(projectClass) ?? []).flatMap((each) => treeOf(each, folder, depth + 1)),
        ]
      : [];
  const isRoot = (each: ProjectClass): boolean => !classes.some((other) => other === holderOf(project, each));
  const trees = [...classes.filter(isRoot), ...classes].map((root) => {
    const name = folderOf(root) || under.get(root)?.map(folderOf).find(Boolean) || '';
    return { name, slots: treeOf(root, name, 0) };
  });
  return [
    ...groupBy(
      trees.filter(({ slots }) => slots.length > 0),
      ({ name }) => name,
    ),
  ].map(([name, group]) => ({ name, slots: group.flatMap(({ slots }) => slots) }));
}
