import { type Link, linkKey } from '../../schemas/link';
import { type Rule, ruleText, type Spot } from '../rules/rule';
import type { Finding } from './analysis';
import type { Setting } from './setting';
import { severityOf } from './severity';

interface Sighting extends Spot {
  readonly requirement?: string;
  readonly link?: Link;
  /** It rests on a guessed need, and a guess is never grounds for an error. */
  readonly guessed?: boolean;
}

/** Makes the finding for a violation, or none if the project has turned the rule off. */
export function makeFinding(rule: Rule, context: Setting, violation: Sighting): Finding[] {
  const severity = severityOf(rule, context);
  if (severity === 'off') return [];
  const { requirement, classId, link, detail, guessed } = violation;
  // A card's class is no part of the key: a problem that follows a card to another class is the same problem.
  const subject = link ? linkKey(link) : (requirement ?? classId);
  return [
    {
      key: JSON.stringify([rule.id, subject, detail]),
      rule: rule.id,
      severity: guessed && severity === 'error' ? 'warning' : severity,
      requirement,
      classId,
      link,
      detail,
      guessed,
      message: violation.message ?? ruleText(rule.id, 'problem'),
      reason: violation.reason ?? ruleText(rule.id, 'reason'),
    },
  ];
}
