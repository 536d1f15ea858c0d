import { message } from '../../messages/translator';
import type { Game } from '../../schemas/game';
import { type Link, linkKey } from '../../schemas/link';
import type { Needs } from '../../schemas/needs';
import type { Severity } from '../../schemas/project';
import { SEVERITIES } from '../../schemas/severity';
import type { Finding } from '../rules/finding';
import { type Rule, type RuleContext, ruleText, type Violation } from '../rules/rule';

interface LocatedViolation extends Violation {
  readonly requirement?: string;
  readonly link?: Link;
  /** It rests on these guessed needs, and a guess is never grounds for an error. */
  readonly assumed?: Needs;
}

/** Makes the finding for a violation, or none if the project has turned the rule off. */
export function makeFinding(rule: Rule, context: RuleContext, violation: LocatedViolation): Finding[] {
  const severity = severityOf(rule, context);
  if (severity === 'off') return [];
  const { requirement, classId, link, detail, assumed } = violation;
  // A card's class is no part of the key: a problem that follows a card to another class is the same problem.
  const subject = link ? linkKey(link) : (requirement ?? classId);
  const problem = violation.message ?? ruleText(rule.id, 'problem');
  const seen = assumed ? { ...message('seen.probably'), followedBy: problem } : problem;
  return [
    {
      key: JSON.stringify([rule.id, subject, detail]),
      rule: rule.id,
      severity: assumed && severity === 'error' ? 'warning' : severity,
      requirement,
      classId,
      link,
      detail,
      assumed,
      message: isHarmlessOffline(rule, context.game) ? { ...message('seen.only-online'), followedBy: seen } : seen,
      reason: violation.reason ?? ruleText(rule.id, 'reason'),
    },
  ];
}

/** A rule's severity in a project. The team's choice overrides the rule's default. */
export function severityOf(
  rule: Rule,
  { game, severities }: Pick<RuleContext, 'game' | 'severities'>,
): Severity | 'off' {
  return severities?.[rule.id] ?? (isHarmlessOffline(rule, game) ? 'info' : rule.severity);
}

const isHarmlessOffline = ({ onlineOnly = false }: Rule, { net }: Game): boolean => onlineOnly && net === 'standalone';

/** Findings are sorted by severity. Notes that only say what is left to do come last. */
export function rankOf({ severity, rule }: Pick<Finding, 'severity' | 'rule'>): number {
  if (severity !== 'info') return SEVERITIES.indexOf(severity);
  return rule === 'unplaced' ? 4 : rule === 'unchecked' ? 3 : 2;
}
