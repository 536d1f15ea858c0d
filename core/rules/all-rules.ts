import type { PlainId } from '../../messages/translator';
import { CARD_RULES } from './card-rules';
import { LINK_RULES } from './link-rules';
import { PLACEMENT_RULES } from './placement-rules';
import { PROJECT_RULES } from './project-rules';
import type { Rule } from './rule';

/** The rules as the app and the manual list them. */
export const RULE_GROUPS: readonly { readonly title: PlainId; readonly rules: readonly Rule[] }[] = [
  { title: 'rules.group.placement', rules: PLACEMENT_RULES },
  { title: 'rules.group.link', rules: LINK_RULES },
  { title: 'rules.group.project', rules: PROJECT_RULES },
  { title: 'rules.group.card', rules: CARD_RULES },
];

export const ALL_RULES: readonly Rule[] = RULE_GROUPS.flatMap(({ rules }) => rules);

const BY_ID = new Map<string, Rule>(ALL_RULES.map((rule) => [rule.id, rule]));

/** A waiver in a file may name a rule that this version does not have. */
export function ruleById(id: string): Rule | undefined {
  return BY_ID.get(id);
}
