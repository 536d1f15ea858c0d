import type { LinkKind } from '../../schemas/link';
import type { NeedName, Needs } from '../../schemas/needs';
import { groupBy } from '../collections';
import { memoizeBy } from '../memoize';
import { LINK_RULES, PLACEMENT_RULES } from '../rules/all-rules';
import type { Possibilities } from '../rules/possibilities';
import type { Holder, LinkedCards } from '../rules/read-card';
import type { LinkRule, PlacementRule, RuleContext } from '../rules/rule';
import type { Certainty } from '../suggest/guess';
import type { Facts } from '../unreal/facts';
import { crossesNothing, type LinkEnd, linkEnd } from '../unreal/link-ends';
import { isConstant, type Placement } from '../unreal/needs';

export interface PlacementResult {
  /** The rules that hold however the open questions are answered. */
  readonly rules: readonly PlacementRule[];
  /** If no rule is certainly broken but one might be, this is the need that does most to settle it. */
  readonly question?: NeedName;
}

const RULES_BY_PRECEDENCE = (['exclusive', undefined, 'fallback'] as const).map((precedence) =>
  PLACEMENT_RULES.filter((rule) => rule.precedence === precedence),
);

const isAboutClass = ({ anywhere }: PlacementRule): boolean => !anywhere;

/** The rules that a placement breaks, when all its needs are known. */
export function rulesAgainst(placement: Placement): readonly PlacementRule[] {
  if (isConstant(placement.needs)) return [];
  for (const rules of RULES_BY_PRECEDENCE) {
    const holding = rules.filter((rule) => rule.holds(placement));
    if (holding.length > 0) return holding;
  }
  return [];
}

/** Judges a card in a class, using what is known of its needs. */
export const judgePlacement = memoizeBy(
  ({ base }: Holder, { game, underModeBase }: RuleContext) => `${base} ${game.net} ${game.travel} ${underModeBase}`,
  ({ open, cases }: Possibilities, { facts }, { game, underModeBase }): PlacementResult => {
    if (open.includes('kind')) return { rules: [], question: 'kind' };
    const against = cases.map((needs) => rulesAgainst({ needs, facts, game, underModeBase }));
    const rules = PLACEMENT_RULES.filter((rule) => against.every((each) => each.includes(rule)));
    if (rules.some(isAboutClass) || !against.some((each) => each.some(isAboutClass))) return { rules };
    const outcomes = cases.map((needs, index) => ({ needs, rule: against[index]?.find(isAboutClass) }));
    const impurities = open.map((name) => impurityAfter(name, outcomes));
    return { rules, question: open[impurities.indexOf(Math.min(...impurities))] };
  },
);

/** The Gini impurity of the outcomes once this need is known: zero if its answer alone settles them. */
function impurityAfter(name: NeedName, outcomes: readonly { needs: Needs; rule?: PlacementRule }[]): number {
  let impurity = 0;
  for (const group of groupBy(outcomes, ({ needs }) => needs[name]).values()) {
    impurity += group.length;
    for (const alike of groupBy(group, ({ rule }) => rule).values()) impurity -= alike.length ** 2 / group.length;
  }
  return impurity;
}

/** Hundreds of possible needs come down to a few ends, which keeps the pairs to try few. */
const possibleEnds = memoizeBy(
  (facts: Facts) => facts,
  ({ cases }: Possibilities, facts): readonly LinkEnd[] => {
    const ends = cases.map((needs) => linkEnd(needs, facts));
    return [...new Map(ends.map((end) => [Object.values(end).join(), end])).values()];
  },
);

const rulesBetween = memoizeBy(
  (targets: readonly LinkEnd[]) => targets,
  (sources: readonly LinkEnd[], targets): Readonly<Record<LinkKind, readonly LinkRule[]>> => {
    const broken = (kind: LinkKind): LinkRule[] =>
      LINK_RULES.filter((rule) =>
        sources.every((from) =>
          targets.every((to) => !crossesNothing({ kind, from, to }) && rule.holds({ kind, from, to })),
        ),
      );
    return { reads: broken('reads'), writes: broken('writes'), calls: broken('calls') };
  },
);

/** The rules that a link breaks, trusting the needs that are at least this certain. Both cards must be placed. */
export function judgeLink({ link, from, to }: LinkedCards, trust: Certainty): readonly LinkRule[] {
  if (!from.holder || !to.holder) return [];
  const sources = possibleEnds(from.possible[trust], from.holder.facts);
  return rulesBetween(sources, possibleEnds(to.possible[trust], to.holder.facts))[link.kind];
}
