import type { Translator } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import { analyse } from '../analysis/analyse';
import { suggestionFor } from '../analysis/suggest';
import { ruleById } from '../rules/all-rules';
import type { RuleId } from '../rules/finding';

/** The usual fixes of these rules speak of the app's controls, or of what a proposal may not do. */
const REWORDED = [
  'off-the-tree',
  'duplicate-requirement',
  'missing-state',
  'not-on-this-map',
] as const satisfies RuleId[];

interface Problem {
  readonly rule: string;
  readonly requirement?: string;
  /** The usual fix. */
  readonly fix: string;
}

/** How to fix a problem with the fields of a proposal. */
export function fixForAssistant(project: Project, { rule, requirement = '', fix }: Problem, t: Translator): string {
  const reworded = REWORDED.find((id) => id === rule);
  const advice = reworded ? t(`brief.fix.${reworded}`) : fix;
  const card = ruleById(rule)?.scope === 'placement' ? analyse(project).cards.get(requirement) : undefined;
  const target = card && suggestionFor(project, card)?.target;
  const isElsewhere = typeof target === 'object' && target.id !== card?.holder?.classId;
  return isElsewhere ? `${advice} ${t('brief.suggested', target)}` : advice;
}
