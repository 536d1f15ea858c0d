import type { Project } from '../../schemas/project';
import { type ProjectClass, ROSTER_SLOTS } from '../../schemas/project-class';
import { byId, idsOf } from '../collections';
import { memoize } from '../memoize';
import { factsOf, owningChain } from './class-facts';
import { isUnderGameModeBase, rosterClass } from './roster';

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

const defaultClasses = memoize((classes: Project['classes']) =>
  ROSTER_SLOTS.map((slot) => ({ slot, filledBy: rosterClass({ classes }, slot) })),
);

export function classTerms(project: Pick<Project, 'classes' | 'game'>, holder: ProjectClass): ClassTerms {
  const chain = owningChain(project, holder);
  const { family } = factsOf(project, holder);
  // Seamless travel carries a player's PlayerState and PlayerController, and nothing else that a card can be in.
  const travels = family === 'PlayerState' || family === 'PlayerController';
  // AGameMode adds the match states, and keeps the PlayerState of a player who leaves.
  const needsGameMode = family === 'GameMode' || family === 'GameState' || family === 'PlayerState';
  const behaviour = [
    chain.map(({ base }) => base).join(' on '),
    ...chain.slice(1).map(({ id }) => `attached to ${id}`),
    ...defaultClasses(project.classes).map(({ slot, filledBy }) => filledBy === chain.at(-1) && slot),
    project.game.net,
    travels && `${project.game.travel} travel`,
    needsGameMode && isUnderGameModeBase(project) && 'under GameModeBase',
  ];
  const rig = Object.entries(holder.rig ?? {}).map(([name, isOn]) => `${name} ${isOn}`);
  const build = [holder.blueprint && 'Blueprint', ...rig.sort()];
  return { agreed: behaviour.filter(Boolean).join(', '), signed: [...behaviour, ...build].filter(Boolean).join(', ') };
}

/** The ids of the classes that both projects have, but on other terms. */
export function classesOnOtherTerms(before: Project, after: Project, which: keyof ClassTerms): Set<string> {
  if (before.classes === after.classes && before.game === after.game) return new Set();
  const earlier = byId(before.classes);
  const changed = after.classes.filter((each) => {
    const was = earlier.get(each.id);
    return was && classTerms(before, was)[which] !== classTerms(after, each)[which];
  });
  return idsOf(changed);
}
