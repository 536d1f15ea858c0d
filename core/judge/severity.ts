import { SEVERITIES, type Severity } from '../../schemas/project';
import type { Rule } from '../rules/rule';
import type { Finding } from './analysis';
import type { Setting } from './setting';

/** A rule's severity in a project. The team's choice overrides the rule's default. */
export function severityOf(rule: Rule, { game, severities }: Pick<Setting, 'game' | 'severities'>): Severity | 'off' {
  return severities?.[rule.id] ?? (rule.onlineOnly && game.net === 'standalone' ? 'info' : rule.severity);
}

/** Findings are sorted by severity. Notes that only say what is left to do come last. */
export function rankOf({ severity, rule }: Pick<Finding, 'severity' | 'rule'>): number {
  if (severity !== 'info') return SEVERITIES.indexOf(severity);
  return rule === 'unplaced' ? 4 : rule === 'unchecked' ? 3 : 2;
}
