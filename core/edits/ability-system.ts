import type { Base } from '../../schemas/base';
import type { Edit } from '../../schemas/edit';
import type { GameMap } from '../../schemas/maps';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { classById } from '../project/classes';
import { attachmentsOf, childrenOf, lineageOf, partsAttachedTo, subtreeOf } from '../project/hierarchy';
import { newClass } from '../project/new-class';
import { attachedToValue } from '../project/relation-choices';
import { rosterClass } from '../project/roster';

export const ABILITY_HOMES = ['PlayerState', 'body'] as const;
export type AbilityHome = (typeof ABILITY_HOMES)[number];

const HOMES = {
  PlayerState: { slot: 'PlayerStateClass', base: 'PlayerState', other: 'body' },
  body: { slot: 'DefaultPawnClass', base: 'Character', other: 'PlayerState' },
} as const;

/** The player's PlayerState or body on a map, if the project has a class of its own for it. */
export function homeClass(project: Project, map: GameMap | undefined, home: AbilityHome): ProjectClass | undefined {
  return rosterClass(project, HOMES[home].slot, classById(project, map?.mode));
}

function partsOn(project: Project, owner: ProjectClass | undefined, base: Base): ProjectClass[] {
  return owner ? partsAttachedTo(project, owner).filter((each) => each.base === base) : [];
}

/** The player's ability system in this home, if it has one. */
export function abilitySystemIn(
  project: Project,
  map: GameMap | undefined,
  home: AbilityHome,
): ProjectClass | undefined {
  const systems = partsOn(project, homeClass(project, map, home), 'AbilitySystemComponent');
  return systems.find(({ attachedTo }) => attachedTo !== undefined) ?? systems[0];
}

/**
 * Gives the player on a map an ability system in this home, with an attribute set and a base ability. What exists is
 * moved or attached, and only what is missing is added.
 */
export function setUpAbilitySystem(project: Project, map: GameMap | undefined, home: AbilityHome): Edit[] {
  const edits: Edit[] = [];
  const add = (base: Base, attachedTo?: string): ProjectClass => {
    const made = { ...newClass(project, base), ...(attachedTo !== undefined && { attachedTo }) };
    edits.push({ type: 'add-class', class: made });
    return made;
  };
  const attach = ({ id }: ProjectClass, owners: readonly string[]): void => {
    edits.push({ type: 'change-class', change: { id, attachedTo: attachedToValue(owners) } });
  };
  const unattached = (base: Base): ProjectClass[] =>
    project.classes.filter(
      (each) =>
        each.base === base &&
        each.parent === undefined &&
        subtreeOf(project, each).every(({ attachedTo }) => attachedTo === undefined),
    );

  const { slot, base, other } = HOMES[home];
  const mode = classById(project, map?.mode);
  const existingHost = homeClass(project, map, home);
  const host = existingHost ?? add(base);
  if (mode && !existingHost) {
    edits.push({ type: 'change-class', change: { id: mode.id, roster: { ...mode.roster, [slot]: host.id } } });
  }

  const formerHost = homeClass(project, map, other);
  const [here, there] = [abilitySystemIn(project, map, home), abilitySystemIn(project, map, other)];
  const existing = here ?? there ?? unattached('AbilitySystemComponent')[0];
  const system = existing ?? add('AbilitySystemComponent', host.id);
  const isMoving = there !== undefined && existing === there;
  if (existing && (isMoving || !here)) {
    attach(existing, [...ownersBesides(project, existing, formerHost), ...(here ? [] : [host.id])]);
  }

  for (const partBase of ['AttributeSet', 'GameplayAbility'] as const) {
    // A part that is attached straight to the former home would be left behind.
    const left = isMoving ? partsOn(project, formerHost, partBase) : [];
    const held = [system, host].flatMap((owner) => partsOn(project, owner, partBase));
    const adopted = left.length + held.length > 0 ? left : unattached(partBase);
    for (const part of adopted) attach(part, [...ownersBesides(project, part, formerHost), system.id]);
    if (held.length + adopted.length === 0) add(partBase, system.id);
  }
  return edits;
}

/** A part's owners once one class gives it up. If that class inherits it, its relatives, such as enemies, keep it. */
function ownersBesides(project: Project, part: ProjectClass, leaving: ProjectClass | undefined): string[] {
  const lineage = leaving ? lineageOf(project, leaving) : [];
  const keepers = (owner: ProjectClass): string[] => {
    if (!lineage.includes(owner)) return [owner.id];
    return owner === leaving ? [] : childrenOf(project, owner).flatMap(keepers);
  };
  return attachmentsOf(project, part).flatMap(keepers);
}
