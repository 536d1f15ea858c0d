import type { LinkKind } from '../../schemas/link';
import type { Facts } from '../framework/facts';
import { LINK_RULES } from '../rules/link-rules';
import type { LinkedCards, LinkRule } from '../rules/rule';
import type { Certainty } from '../suggest/guess';
import { crossesNothing, type LinkEnd, linkEnd } from './link-ends';
import type { Possibilities } from './possibilities';
import { remembered } from './remembered';

/** Hundreds of possible needs come down to a few ends, which keeps the pairs to try few. */
const possibleEnds = remembered(
  (facts: Facts) => facts,
  ({ cases }: Possibilities, facts): readonly LinkEnd[] => {
    const ends = cases.map((needs) => linkEnd(needs, facts));
    return [...new Map(ends.map((end) => [Object.values(end).join(), end])).values()];
  },
);

const rulesBetween = remembered(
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
