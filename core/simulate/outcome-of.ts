import type { GameMap } from '../../schemas/maps';
import type { Needs } from '../../schemas/needs';
import type { ProjectClass } from '../../schemas/project-class';
import { sortedBy } from '../collections';
import { factsOf, owningActors } from '../project/class-facts';
import { isA } from '../project/hierarchy';
import { isOnMap, rosterClassOn } from '../project/maps';
import { isOneMode } from '../project/roster';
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
import { isTravel, type Scenario } from './scenarios';
import { counts, reportedSituations, type SimulatedProject, type Situation } from './situation';

/** Ordered from worst to best. */
export const OUTCOMES = ['lost', 'unseen', 'stale', 'copied', 'reset', 'kept'] as const;
export type ScenarioOutcome = (typeof OUTCOMES)[number];

export function isBadOutcome(outcome: ScenarioOutcome | undefined): boolean {
  return outcome === 'lost' || outcome === 'stale' || outcome === 'unseen';
}

type LifetimeScenario = Exclude<Scenario, 'late-join'>;

/** All that decides an outcome but the card's needs: what happens, and to which kind of object. */
export interface Exposure {
  readonly scenario: Scenario;
  readonly facts: Facts;
  /** The engine hands the old PlayerState to a new one that has this class's cards too. */
  readonly isHandedOver: boolean;
}

/**
 * What these situations do to a class's cards, or to those that it inherits from `declaredIn`. A part has an entry for
 * each actor that it lives on.
 */
export function exposuresOf(
  project: SimulatedProject,
  holder: ProjectClass,
  situations: readonly Situation[],
  declaredIn = holder,
): Exposure[] {
  const actors = owningActors(project, holder);
  const isPlayerStateOn = (map: GameMap, { id }: ProjectClass): boolean =>
    isA(project, rosterClassOn(project, map, 'PlayerStateClass'), id);
  return situations.flatMap(({ scenario, map, to, underGameModeBase }) => {
    const isThere = (actor: ProjectClass): boolean => {
      if (!map || isOneMode(project)) return true;
      if (!isOnMap(project, holder, map) || !isOnMap(project, actor, map)) return false;
      // What becomes of a PlayerState here depends on the GameMode, and one that no GameMode names is never spawned.
      const needsGameMode = actor.base === 'PlayerState' && (to !== undefined || scenario === 'reconnect');
      return !needsGameMode || isPlayerStateOn(map, actor);
    };
    const isHandedOver =
      scenario === 'reconnect'
        ? !underGameModeBase
        : scenario === 'seamless-travel' &&
          (!to || owningActors(project, declaredIn).some((actor) => isPlayerStateOn(to, actor)));
    return actors.filter(isThere).map((actor) => {
      const facts = factsOf(project, holder, actor);
      return { scenario, facts, isHandedOver: isHandedOver && facts.family === 'PlayerState' };
    });
  });
}

export function worstOutcome(exposures: readonly Exposure[], needs: Needs): ScenarioOutcome | undefined {
  const outcomes = exposures.map((each) => outcomeUnder(each, needs));
  return OUTCOMES.find((outcome) => outcomes.includes(outcome));
}

/** The worst that a scenario does to a card with these needs in this class, on any map or arrow. */
export function outcomeOf(
  project: SimulatedProject,
  holder: ProjectClass,
  needs: Needs,
  scenario: Scenario,
): ScenarioOutcome | undefined {
  return worstOutcome(exposuresOf(project, holder, reportedSituations(project, scenario)), needs);
}

/**
 * Only mutable data has an outcome, as does a match rule on respawn. Returns `undefined` for other cards, and while
 * the deciding need is unknown.
 */
export function outcomeUnder(exposure: Exposure, given: Needs): ScenarioOutcome | undefined {
  const { scenario, facts } = exposure;
  if (given.kind !== 'data' && (given.kind !== 'rule' || scenario !== 'respawn')) return undefined;
  const needs = needsIn(facts, normalised(given));
  if (needs.kind === 'data' ? isConstant(needs) : !isMatchRule(needs)) return undefined;

  if (scenario === 'late-join') return needs.seenBy && (reachesLateJoiner(facts, needs) ? 'kept' : 'unseen');
  const needed = isNeededAfter(scenario, needs);
  if (needed === undefined) return undefined;

  const life = lifetimeFactsOf(facts, needs);
  if (!survives(scenario, life)) {
    if (!needed) return 'reset';
    return isCopied(exposure, needs) ? 'copied' : 'lost';
  }
  const shouldHaveReset = scenario === 'respawn' || (isTravel(scenario) && needs.about !== 'app');
  if (needed || !shouldHaveReset) return 'kept';
  return scenario === 'respawn' && isResetOnRespawn(facts) ? 'reset' : 'stale';
}

/**
 * The first situation that counts, among those of these scenarios, in which such a card has a bad outcome. Those that
 * start on the preferred map are tried first.
 */
export function firstFailure(
  project: SimulatedProject,
  holder: ProjectClass,
  needs: Needs,
  scenarios: readonly Scenario[],
  preferred?: GameMap,
): { situation: Situation; outcome: ScenarioOutcome } | undefined {
  const situations = scenarios.flatMap((each) => reportedSituations(project, each)).filter(counts);
  for (const situation of sortedBy(situations, ({ map }) => Number(map?.id !== preferred?.id))) {
    const outcome = worstOutcome(exposuresOf(project, holder, [situation]), needs);
    if (outcome && isBadOutcome(outcome)) return { situation, outcome };
  }
  return undefined;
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

function isCopied({ scenario, facts, isHandedOver }: Exposure, needs: Needs): boolean {
  return scenario === 'quit' ? facts.family === 'GameInstance' : isHandedOver && isPersonal(needs);
}

function reachesLateJoiner(facts: Facts, needs: Needs): boolean {
  if (needs.seenBy === 'server') return !isUi(facts);
  if (isServerOnly(facts)) return false;
  if (isUnconnected(facts)) return !isShared(needs);
  return facts.existsOn !== 'serverAndOwner' || !isPublic(needs);
}
