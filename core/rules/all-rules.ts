import { CARD_RULES } from './card-rules';
import { LINK_RULES } from './link-rules';
import { PLACEMENT_RULES } from './placement-rules';
import { PROJECT_RULES } from './project-rules';
import type { Rule } from './rule';

/** In the order of their pages. */
export const ALL_RULES: readonly Rule[] = [...PLACEMENT_RULES, ...LINK_RULES, ...PROJECT_RULES, ...CARD_RULES];

const BY_ID = new Map<string, Rule>(ALL_RULES.map((rule) => [rule.id, rule]));

/** A waiver in a file may name a rule that this version does not have. */
export function ruleById(id: string): Rule | undefined {
  return BY_ID.get(id);
}
