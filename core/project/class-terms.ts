import type { Project } from '../../schemas/project';
import type { RosterSlot } from '../../schemas/project-class';
import { type ProjectClass, ROSTER_SLOTS } from '../../schemas/project-class';
import { idsOf } from '../collections';
import { factsOf, owningActor, owningChain } from './class-facts';
import { classById } from './classes';
import type { GameStructure } from './conditions';
import { conditionsOf, STRUCTURE } from './conditions';
import { isA, lineageOf } from './hierarchy';
import { mapsOf, rosterClassOn } from './maps';
import { rosterClass } from './roster';

/**
 * What a class means for the cards in it, beyond their own fields. Signatures store these words, so a term that is
 * added later must leave them as they are for a project that does not use it.
 */
export interface ClassTerms {
  /** How the class behaves in the game. A change ends an agreement, and shows on a signature. */
  readonly agreed: string;
  /** That, and how the class is built. */
  readonly signed: string;
}

export function classTerms(project: GameStructure, holder: ProjectClass): ClassTerms {
  const chain = owningChain(project, holder);
  const facts = factsOf(project, holder);
  const { family } = facts;
  const { game, underModeBase, leftBehindAt } = conditionsOf(project, holder);
  const actor = owningActor(project, holder);
  const maps = mapsOf(project);
  const fills = (slot: RosterSlot): boolean =>
    maps.some((map) => isA(project, rosterClassOn(project, map, slot), actor.id)) ||
    (maps.length === 0 && rosterClass(project, slot) === actor);
  // Seamless travel carries a player's PlayerState and PlayerController, and nothing else that a card can be in.
  const travels = family === 'PlayerState' || family === 'PlayerController';
  // AGameMode adds the match states, and keeps the PlayerState of a player who leaves.
  const needsGameMode = family === 'GameMode' || family === 'GameState' || family === 'PlayerState';
  const behaviour = [
    chain.map(({ base }) => base).join(' on '),
    ...chain.slice(1).map(({ id }) => `attached to ${id}`),
    ...ROSTER_SLOTS.filter(fills),
    game.net,
    travels && `${game.travel} travel`,
    needsGameMode && underModeBase && 'under GameModeBase',
    leftBehindAt && 'left behind on travel',
    facts.isAi && 'run by AI',
    facts.ownable && facts.clientOwned && 'owned by a client',
  ];
  const rig = Object.entries(holder.rig ?? {}).map(([name, isOn]) => `${name} ${isOn}`);
  const parents = lineageOf(project, holder)
    .slice(1)
    .map(({ id }) => `child of ${id}`);
  const rows = holder.rows?.map((row) => JSON.stringify(row)) ?? [];
  const build = [...parents, ...rows, holder.blueprint && 'Blueprint', ...rig.sort()];
  return { agreed: behaviour.filter(Boolean).join(', '), signed: [...behaviour, ...build].filter(Boolean).join(', ') };
}

/** Whether every class is sure to be on the same terms in two projects, which is so after most edits. */
export function hasSameStructure(before: GameStructure, after: GameStructure): boolean {
  return STRUCTURE.every((field) => before[field] === after[field]);
}

/** The ids of those among these classes that both projects have, but on other terms. */
export function classesOnOtherTerms(
  before: Project,
  after: Project,
  which: keyof ClassTerms,
  among: readonly ProjectClass[] = after.classes,
): Set<string> {
  const changed = [...idsOf(among)].filter((id) => {
    const [was, is] = [classById(before, id), classById(after, id)];
    return was && is && classTerms(before, was)[which] !== classTerms(after, is)[which];
  });
  return new Set(changed);
}
