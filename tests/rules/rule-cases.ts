import type { RuleId } from '../../core/rules/finding';
import type { Project } from '../../schemas/project';

export interface Cases {
  /** Projects that come close to breaking the rule, and do not. */
  readonly valid: readonly Project[];
  /** Projects that break it, each with the English labels of the fixes that are offered, in order. */
  readonly invalid: readonly (readonly [project: Project, ...fixes: string[]])[];
}

export type RuleCases = Partial<Record<RuleId, Cases>>;
