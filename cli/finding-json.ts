import type { Finding } from '../core/rules/finding';
import { ruleText } from '../core/rules/rule';
import type { Translator } from '../messages/translator';
import type { Link } from '../schemas/link';
import type { Severity } from '../schemas/project';

/** A finding as `--json` gives it. Tools outside the project rely on these names. */
export interface FindingJson {
  readonly rule: string;
  readonly severity: Severity;
  readonly requirement?: string;
  readonly class?: string;
  readonly link?: Link;
  readonly message: string;
  readonly reason: string;
  /** The usual way to fix it. */
  readonly fix: string;
}

export function findingJson(finding: Finding, t: Translator): FindingJson {
  const { rule, severity, requirement, classId, link, message, reason } = finding;
  return {
    rule,
    severity,
    requirement,
    class: classId,
    link,
    message: t(message),
    reason: t(reason),
    fix: t(ruleText(rule, 'fix')),
  };
}
