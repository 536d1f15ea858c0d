import { SEVERITIES, type Severity } from '../../schemas/project';
import type { Rule } from '../rules/rule';
import type { Finding } from './analysis';
import type { Setting } from './setting';

/** How much a rule weighs in a project: the team's choice, else the rule's own. */
export function severityOf(rule: Rule, { game, severities }: Pick<Setting, 'game' | 'severities'>): Severity | 'off' {
  return severities?.[rule.id] ?? (rule.onlineOnly && game.net === 'standalone' ? 'info' : rule.severity);
}

/** A finding's place in a list: by severity, and after every other note those that only say what is left to do. */
export function rankOf({ severity, rule }: Pick<Finding, 'severity' | 'rule'>): number {
  if (severity !== 'info') return SEVERITIES.indexOf(severity);
  return rule === 'unplaced' ? 4 : rule === 'unchecked' ? 3 : 2;
}
