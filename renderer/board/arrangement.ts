import { groupBy } from '../../core/collections';
import { factsOf, isAi } from '../../core/project/class-facts';
import { type ClassesAndMaps, classById } from '../../core/project/classes';
import { frameworkOf } from '../../core/project/framework';
import { attachmentsOf, childrenOf, lineageOf, subtreeOf } from '../../core/project/hierarchy';
import { classesOn, pinnedMapsOf } from '../../core/project/maps';
import { type ExistsOn, laneOf } from '../../core/unreal/facts';
import type { Base } from '../../schemas/base';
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

type Passes = (projectClass: ProjectClass) => boolean;

/** Arranges the classes of a map. With `withOtherMaps`, those of the other maps come too, in a folder for each. */
export function arrange(project: ClassesAndMaps, map: GameMap | undefined, withOtherMaps = false): Arrangement {
  const [mode, state, record, controller, pawn, character, hud, instance] = frameworkOf(project, map);
  const left = new Set(classesOn(project, map));
  const elsewhere = new Set(withOtherMaps ? project.classes.filter((each) => !left.has(each)) : []);
  for (const each of [mode, state, record, controller, pawn, character, hud, instance]) if (each) left.delete(each);

  const stackUnder = stacker(project, left);
  const level: Arrangement['level'] = [
    { existsOn: 'server', slots: stackUnder(mode) },
    { existsOn: 'all', slots: stackUnder(state) },
    { existsOn: 'all', slots: stackUnder(record) },
    { existsOn: 'serverAndOwner', slots: stackUnder(controller) },
    { existsOn: 'local', slots: stackUnder(hud, ({ base }) => base === 'UserWidget') },
  ];
  const isPlayersBody = (each: ProjectClass, ...bases: Base[]): boolean =>
    bases.includes(each.base) && !isAi(project, each);
  const ofCharacter = stackUnder(character, (each) => isPlayersBody(each, 'Character'));
  const ofPawn = stackUnder(pawn, (each) => isPlayersBody(each, 'Pawn', 'SpectatorPawn'));
  const bodies = [ofPawn, ofCharacter].filter(({ length }) => length > 0);
  const lasting = stackUnder(instance, (each) => laneOf(factsOf(project, each)) === 'lasting');
  return { level, bodies, lasting, folders: inFolders(project, [...left, ...elsewhere], elsewhere) };
}

/** The class that another is drawn under: its parent, or else what it is attached to. */
function holderOf(project: ClassesAndMaps, projectClass: ProjectClass): ProjectClass | undefined {
  return classById(project, projectClass.parent) ?? attachmentsOf(project, projectClass)[0];
}

/**
 * Makes a function that stacks a framework class, its parents, its parts, and then the classes without a folder that
 * belong beside it. Each class is taken out of `left`, so none is in two stacks.
 */
function stacker(
  project: ClassesAndMaps,
  left: Set<ProjectClass>,
): (head: ProjectClass | undefined, belongs?: Passes) => Slot[] {
  const heldBy = groupBy(left, (each) => holderOf(project, each));
  return (head, belongs = () => false) => {
    const slots: Slot[] = head ? [{ projectClass: head, role: 'framework', depth: 0 }] : [];
    const take = (classes: readonly ProjectClass[], role: Slot['role'], depth = 0): void => {
      for (const projectClass of classes) {
        if (slots.length > MOST_DOCKED || !left.delete(projectClass)) continue;
        slots.push({ projectClass, role, depth });
        if (role !== 'parent') take(heldBy.get(projectClass) ?? [], role, depth + 1);
      }
    };
    const lineage = head ? lineageOf(project, head) : [];
    // A parent that the game's own classes share stands with them, and so do its ancestors.
    const sharedFrom = lineage.findIndex(
      (each) => each !== head && childrenOf(project, each).some((child) => left.has(child) && !lineage.includes(child)),
    );
    const isPart: Passes = (each) =>
      !each.parent && attachmentsOf(project, each).some((owner) => lineage.includes(owner));
    // A class brings its children along, so they must all belong too.
    const standsBeside: Passes = (root) => subtreeOf(project, root).every((each) => !each.folder && belongs(each));
    take(sharedFrom < 0 ? lineage : lineage.slice(0, sharedFrom), 'parent');
    take([...left].filter(isPart), 'part');
    take(heldBy.get(undefined)?.filter(standsBeside) ?? [], 'own');
    return slots;
  };
}

/** Nests each class under its holder, unless they are in different folders. A class without a folder takes its family's. */
function inFolders(
  project: ClassesAndMaps,
  classes: readonly ProjectClass[],
  elsewhere: ReadonlySet<ProjectClass>,
): Folder[] {
  const folderOf = (each: ProjectClass): string | undefined =>
    elsewhere.has(each) ? pinnedMapsOf(project, each)[0]?.name : each.folder;
  const left = new Set<ProjectClass | undefined>(classes);
  const heldBy = groupBy(classes, (each) => holderOf(project, each));
  const holdersFirst = new Set(classes.filter((each) => !left.has(holderOf(project, each))));
  for (const holder of holdersFirst) for (const each of heldBy.get(holder) ?? []) holdersFirst.add(each);

  const treeOf = (projectClass: ProjectClass, folder: string, depth: number): Slot[] => {
    if ((folderOf(projectClass) || folder) !== folder || !left.delete(projectClass)) return [];
    const held = (heldBy.get(projectClass) ?? []).flatMap((each) => treeOf(each, folder, depth + 1));
    return [{ projectClass, role: 'own', depth }, ...held];
  };
  // Classes that are attached in a circle have no first holder, so every class is tried again at the end.
  const trees = [...holdersFirst, ...classes].flatMap((root) => {
    if (!left.has(root)) return [];
    const familyFolder = heldBy.get(root)?.find((each) => each.folder && !elsewhere.has(each))?.folder;
    const name = folderOf(root) || familyFolder || '';
    return { name, slots: treeOf(root, name, 0) };
  });
  const byName = groupBy(trees, ({ name }) => name);
  return [...byName].map(([name, group]) => ({ name, slots: group.flatMap(({ slots }) => slots) }));
}
