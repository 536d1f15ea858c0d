import type { NeedName, Needs } from '../../schemas/needs';
import { isConstant } from '../framework/need-terms';
import { groupBy } from '../group-by';
import { PLACEMENT_RULES } from '../rules/placement-rules';
import type { Placement, PlacementRule } from '../rules/rule';
import type { Holder } from './analysis';
import type { Possibilities } from './possibilities';
import { remembered } from './remembered';
import type { Setting } from './setting';

export interface Ruling {
  /** The rules that hold however the open questions are answered. */
  readonly rules: readonly PlacementRule[];
  /** If no rule is certainly broken but one might be, this is the need that does most to settle it. */
  readonly question?: NeedName;
}

const TURNS = (['exclusive', undefined, 'fallback'] as const).map((precedence) =>
  PLACEMENT_RULES.filter((rule) => rule.speaks === precedence),
);

const isAboutClass = ({ anywhere }: PlacementRule): boolean => !anywhere;

/** The rules that a placement breaks, when all its needs are known. */
export function rulesAgainst(placement: Placement): readonly PlacementRule[] {
  if (isConstant(placement.needs)) return [];
  for (const rules of TURNS) {
    const holding = rules.filter((rule) => rule.holds(placement));
    if (holding.length > 0) return holding;
  }
  return [];
}

/** Judges a card in a class, using what is known of its needs. */
export const judgePlacement = remembered(
  ({ base }: Holder, { game, underModeBase }: Setting) => `${base} ${game.net} ${game.travel} ${underModeBase}`,
  ({ open, cases }: Possibilities, { facts }, { game, underModeBase }): Ruling => {
    if (open.includes('kind')) return { rules: [], question: 'kind' };
    const against = cases.map((needs) => rulesAgainst({ needs, facts, game, underModeBase }));
    const rules = PLACEMENT_RULES.filter((rule) => against.every((each) => each.includes(rule)));
    if (rules.some(isAboutClass) || !against.some((each) => each.some(isAboutClass))) return { rules };
    const outcomes = cases.map((needs, index) => ({ needs, rule: against[index]?.find(isAboutClass) }));
    const impurities = open.map((name) => doubtAfter(name, outcomes));
    return { rules, question: open[impurities.indexOf(Math.min(...impurities))] };
  },
);

/** The Gini impurity of the outcomes once this need is known: zero if its answer alone settles them. */
function doubtAfter(name: NeedName, outcomes: readonly { needs: Needs; rule?: PlacementRule }[]): number {
  let impurity = 0;
  for (const group of groupBy(outcomes, ({ needs }) => needs[name]).values()) {
    impurity += group.length;
    for (const alike of groupBy(group, ({ rule }) => rule).values()) impurity -= alike.length ** 2 / group.length;
  }
  return impurity;
}
