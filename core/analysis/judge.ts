import type { NeedName, Needs } from '../../schemas/needs';
import { memoize, memoizeBy } from '../memoize';
import { LINK_RULES, PLACEMENT_RULES } from '../rules/all-rules';
import type { Possibilities } from '../rules/possibilities';
import type { Card, Holder, LinkedCards } from '../rules/read-card';
import { linkTraits } from '../rules/read-card';
import type { LinkRule, PlacementRule, Rule, RuleContext } from '../rules/rule';
import { type Reading, rescaled } from '../suggest/readings';
import type { Facts } from '../unreal/facts';
import type { LinkTraits } from '../unreal/link-ends';
import { crossesNothing, type LinkEnd, linkEnd } from '../unreal/link-ends';
import { isConstant, needsIn, normalised, type Placement } from '../unreal/needs';
import { bestQuestion, weigh } from './weigh';

export interface Judgement<Broken extends Rule> {
  /** The rules that hold however the needs that no person set turn out. */
  readonly certain: readonly Broken[];
  /** The other rules that the card's words make likely enough to report, each with the needs that it assumes. */
  readonly probable: readonly (readonly [rule: Broken, assumed: Needs])[];
  /** If something may be broken but nothing is reported, this is the need that does most to settle it. */
  readonly question?: NeedName;
}

const RULES_BY_PRECEDENCE = (['exclusive', undefined, 'fallback'] as const).map((precedence) =>
  PLACEMENT_RULES.filter((rule) => rule.precedence === precedence),
);

const isAboutClass = ({ anywhere }: PlacementRule): boolean => !anywhere;

/** The rules that a placement breaks, when all its needs are known. */
export function rulesAgainst(given: Placement): readonly PlacementRule[] {
  if (isConstant(given.needs)) return [];
  const placement = given.facts.isAi ? { ...given, needs: needsIn(given.facts, given.needs) } : given;
  for (const rules of RULES_BY_PRECEDENCE) {
    const holding = rules.filter((rule) => rule.holds(placement));
    if (holding.length > 0) return holding;
  }
  return [];
}

/** All that a placement depends on but the card's needs. */
type Place = Omit<Placement, 'needs'> & { readonly key: string };

let factsCount = 0;
/** A short name for each distinct row of facts. */
const factsKey = memoize((_facts: Facts) => factsCount++);

function placeOf({ guess }: Card, { facts, isSystem, game, underModeBase, leftBehindAt }: Holder): Place {
  const inOwnSystem = isSystem && !guess.decidesMatch;
  const isLeftBehind = leftBehindAt !== undefined;
  const key = `${factsKey(facts)} ${game.net} ${game.travel} ${underModeBase} ${inOwnSystem} ${isLeftBehind}`;
  return { key, facts, game, underModeBase, inOwnSystem, isLeftBehind };
}

/** Most readings are profiles, whose needs are shared, so each is judged once in a class. */
const rulesUnder = memoizeBy(
  ({ key }: Place) => key,
  (needs: Needs, place) => rulesAgainst({ ...place, needs }),
);

/** Judges by every way in which the open needs could be answered, with none likelier than another. */
const judgeAllCases = memoizeBy(
  ({ key }: Place) => key,
  ({ open, cases }: Possibilities, place): Judgement<PlacementRule> => {
    if (open.includes('kind')) return { certain: [], probable: [], question: 'kind' };
    const against = cases.map((needs) => ({ needs, chance: 1, rules: rulesAgainst({ ...place, needs }) }));
    const certain = PLACEMENT_RULES.filter((rule) => against.every(({ rules }) => rules.includes(rule)));
    const outcomes = against.map((each) => ({ ...each, rules: each.rules.filter(isAboutClass) }));
    const isSettled = certain.some(isAboutClass) || outcomes.every(({ rules }) => rules.length === 0);
    return { certain, probable: [], question: isSettled ? undefined : bestQuestion(outcomes)?.need };
  },
);

/** Judges a card in a class. A drag and the drop that ends it both ask this, so they cannot disagree. */
export function judgePlacement(card: Card, holder: Holder, context: RuleContext): Judgement<PlacementRule> {
  const place = placeOf(card, holder);
  const unguessed = judgeAllCases(card.possible, place);
  if (card.readings.length === 0) return unguessed;

  const { certain } = unguessed;
  const outcomes = card.readings.map(({ needs, chance }) => ({ needs, chance, rules: rulesUnder(needs, place) }));
  const { probable, isInDoubt } = weigh(outcomes, context);
  const question = isInDoubt ? bestQuestion(outcomes)?.need : undefined;
  const isUnread = !card.needs.kind && probable.size === 0;
  return {
    certain,
    probable: inOrder(PLACEMENT_RULES, probable, certain),
    question: isUnread ? 'kind' : question,
  };
}

function inOrder<Broken extends Rule>(
  all: readonly Broken[],
  probable: ReadonlyMap<Broken, Needs>,
  certain: readonly Broken[],
): Judgement<Broken>['probable'] {
  return [...probable].filter(([rule]) => !certain.includes(rule)).sort(([a], [b]) => all.indexOf(a) - all.indexOf(b));
}

/** The rules that a card breaks in a class if it has exactly these needs. */
export function rulesIf(needs: Needs, card: Card, holder: Holder): readonly PlacementRule[] {
  return rulesAgainst({ ...placeOf(card, holder), needs: normalised(needs) });
}

/** Hundreds of possible needs come down to a few ends, which keeps the pairs to try few. */
const possibleEnds = memoizeBy(
  (facts: Facts) => facts,
  ({ cases }: Possibilities, facts): readonly LinkEnd[] => {
    const ends = cases.map((needs) => linkEnd(needs, facts));
    return [...new Map(ends.map((end) => [Object.values(end).join(), end])).values()];
  },
);

/** The rules that a link breaks whichever of these its two ends are. */
function rulesBetween(
  traits: LinkTraits,
  sources: readonly LinkEnd[],
  targets: readonly LinkEnd[],
): readonly LinkRule[] {
  let rules = LINK_RULES;
  for (const from of sources) {
    for (const to of targets) {
      const connection = { from, to, ...traits };
      rules = crossesNothing(connection) ? [] : rules.filter((rule) => rule.holds(connection));
      if (rules.length === 0) return rules;
    }
  }
  return rules;
}

/** The ends that a card may be, by one reading: the one that it gives, or any if the card's words gave no reading. */
interface LikelyEnd extends Reading {
  readonly ends: readonly LinkEnd[];
}

/** A constant neither acts nor changes, so a link that says otherwise is evidence against that reading. */
function likelyEnds({ readings, possible, needs }: Card, facts: Facts, isActive: boolean): LikelyEnd[] {
  if (readings.length === 0) return [{ needs, chance: 1, ends: possibleEnds(possible, facts) }];
  const fitting = isActive ? readings.filter((each) => !isConstant(each.needs)) : [];
  const likely = fitting.length > 0 ? rescaled(fitting) : readings;
  return likely.map((each) => ({ needs: each.needs, chance: each.chance, ends: [linkEnd(each.needs, facts)] }));
}

export interface LinkJudgement extends Judgement<LinkRule> {
  /** The question, if it is the card at the other end that must answer it. */
  readonly questionForTarget?: NeedName;
}

/** Judges a link by the readings of both its cards, which must be placed. */
export function judgeLink(linked: LinkedCards, context: RuleContext): LinkJudgement {
  const { from, to } = linked;
  const traits = linkTraits(linked);
  if (!from.holder || !to.holder) return { certain: [], probable: [] };
  const [source, target] = [from.holder.facts, to.holder.facts];
  const certain = rulesBetween(traits, possibleEnds(from.possible, source), possibleEnds(to.possible, target));
  const targets = likelyEnds(to, target, traits.kind !== 'reads');
  const outcomes = likelyEnds(from, source, true).flatMap(({ needs, chance, ends }) =>
    targets.map((other) => ({
      needs,
      targetNeeds: other.needs,
      chance: chance * other.chance,
      rules: rulesBetween(traits, ends, other.ends),
    })),
  );
  const { probable, isInDoubt } = weigh(outcomes, context);
  const judgement = { certain, probable: inOrder(LINK_RULES, probable, certain) };
  if (!isInDoubt) return judgement;
  const own = bestQuestion(outcomes);
  const other = bestQuestion(outcomes.map((each) => ({ ...each, needs: each.targetNeeds })));
  const isTargets = other && (!own || other.impurity < own.impurity);
  return isTargets ? { ...judgement, questionForTarget: other.need } : { ...judgement, question: own?.need };
}
