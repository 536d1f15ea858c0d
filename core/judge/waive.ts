import type { Edit } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import { ruleById } from '../rules/all-rules';
import type { Finding } from './analysis';
import { confirmNeeds } from './confirm-needs';
import { covers } from './waiver-covers';

/** Only a card's finding can be waived, and not one that merely says what is left to do. */
export function isWaivable({ requirement, rule: id }: Finding): boolean {
  const rule = ruleById(id);
  return requirement !== undefined && !(rule?.scope === 'card' && rule.chore);
}

/** Accepts one finding, for a reason. It also confirms the card's needs, on which that reason rests. */
export function waive(project: Project, finding: Finding, reason: string): Edit[] {
  const card = isWaivable(finding) && project.requirements.get(finding.requirement ?? '');
  if (!card) return [];
  const others = (card.waivers ?? []).filter((each) => !covers(each, finding));
  const waiver = { rule: finding.rule, ...(finding.link && { to: finding.link.to }), reason };
  return [
    confirmNeeds(project, [card.id]),
    { type: 'change-requirements', changes: [{ id: card.id, waivers: [...others, waiver] }] },
  ];
}
