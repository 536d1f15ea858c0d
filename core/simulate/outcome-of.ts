import type { Needs } from '../../schemas/needs';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { factsOf } from '../project/class-facts';
import { isUnderGameModeBase } from '../project/roster';
import { FACTS, type Facts, isServerOnly, isUi, isUnconnected, outlivesLevel } from '../unreal/facts';
import { isPerPlayer } from '../unreal/instances';
import {
  isCollective,
  isConstant,
  isMatchRule,
  isPersonal,
  isPublic,
  isResetOnRespawn,
  isShared,
  lastsAtLeast,
  needsIn,
  normalised,
} from '../unreal/needs';
import { canHappen, isTravel, isWhatIf, type Scenario } from './scenarios';

/** Ordered from worst to best. */
export const OUTCOMES = ['lost', 'unseen', 'stale', 'copied', 'reset', 'kept'] as const;
export type ScenarioOutcome = (typeof OUTCOMES)[number];

export function isBadOutcome(outcome: ScenarioOutcome | undefined): boolean {
  return outcome === 'lost' || outcome === 'stale' || outcome === 'unseen';
}

type SimulatedProject = Pick<Project, 'classes' | 'game'>;
type LifetimeScenario = Exclude<Scenario, 'late-join'>;

/**
 * What a scenario does to a card with these needs in this class. Only mutable data has an outcome, as does a match
 * rule on respawn. Returns `undefined` for other cards, and while the deciding need is unknown.
 */
export function outcomeOf(
  project: SimulatedProject,
  holder: ProjectClass,
  given: Needs,
  scenario: Scenario,
): ScenarioOutcome | undefined {
  const facts = factsOf(project, holder);
  const needs = needsIn(facts, normalised(given));
  const hasOutcome = needs.kind === 'data' ? !isConstant(needs) : scenario === 'respawn' && isMatchRule(needs);
  if (!hasOutcome || !canHappen(scenario, project.game)) return undefined;

  if (scenario === 'late-join') return needs.seenBy && (reachesLateJoiner(facts, needs) ? 'kept' : 'unseen');
  const needed = isNeededAfter(scenario, needs);
  if (needed === undefined) return undefined;

  const life = lifetimeFactsOf(facts, needs);
  if (!survives(scenario, life)) {
    if (!needed) return 'reset';
    return isCopied(project, scenario, life, needs) ? 'copied' : 'lost';
  }
  const shouldHaveReset = scenario === 'respawn' || (isTravel(scenario) && needs.about !== 'app');
  if (needed || !shouldHaveReset) return 'kept';
  return scenario === 'respawn' && isResetOnRespawn(facts) ? 'reset' : 'stale';
}

/** The first of these scenarios that applies to the game and gives such a card a bad outcome. */
export function firstFailingScenario(
  project: SimulatedProject,
  holder: ProjectClass,
  needs: Needs,
  scenarios: readonly Scenario[],
): Scenario | undefined {
  return scenarios.find(
    (each) => !isWhatIf(each, project.game) && isBadOutcome(outcomeOf(project, holder, needs, each)),
  );
}

/**
 * The facts that decide a value's lifetime. World data on a Pawn acts as on an Actor, and one life's data on an Actor
 * acts as on a Pawn.
 */
export function lifetimeFactsOf(facts: Facts, needs: Needs): Facts {
  if (facts.lifetime === 'body' && needs.about === 'world') return FACTS.Actor;
  return facts.family === 'Actor' && normalised(needs).lasts === 'body' ? FACTS.Pawn : facts;
}

function isNeededAfter(scenario: LifetimeScenario, needs: Needs): boolean | undefined {
  if (isMatchRule(needs)) return true;
  if (scenario === 'reconnect') {
    if (isCollective(needs)) return needs.seenBy && needs.seenBy !== 'local' && needs.seenBy !== 'owner';
    return needs.about && isPersonal(needs) && needs.reconnect === true;
  }
  if (scenario === 'quit') return needs.lasts && needs.lasts === 'forever';
  return needs.lasts && lastsAtLeast(needs, isTravel(scenario) ? 'travel' : 'match');
}

function survives(scenario: LifetimeScenario, facts: Facts): boolean {
  switch (scenario) {
    case 'respawn':
    case 'swap-body':
    case 'spectate':
      return facts.lifetime !== 'body';
    case 'reconnect':
      return !isPerPlayer(facts);
    // Seamless travel keeps the controller only under AGameMode with the same class, so no design may rely on it.
    case 'seamless-travel':
    case 'hard-travel':
      return outlivesLevel(facts);
    case 'quit':
      return facts.lifetime === 'disk' || facts.lifetime === 'always';
  }
}

function isCopied(project: SimulatedProject, scenario: LifetimeScenario, { family }: Facts, needs: Needs): boolean {
  if (scenario === 'quit') return family === 'GameInstance';
  if (family !== 'PlayerState' || !isPersonal(needs)) return false;
  return scenario === 'seamless-travel' || (scenario === 'reconnect' && !isUnderGameModeBase(project));
}

function reachesLateJoiner(facts: Facts, needs: Needs): boolean {
  if (needs.seenBy === 'server') return !isUi(facts);
  if (isServerOnly(facts)) return false;
  if (isUnconnected(facts)) return !isShared(needs);
  return facts.existsOn !== 'serverAndOwner' || !isPublic(needs);
}
