import type { Edit } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import type { Status } from '../../schemas/requirement';
import { analyse } from '../analysis/analyse';
import { ruleById } from '../rules/all-rules';
import type { Finding } from '../rules/finding';
import { splitInParts, splitKeptAndShown } from '../rules/fixes/split-card';
import { assuming } from '../rules/read-card';
import { waiverCovers } from '../rules/waivers';
import { pinGuesses, pinNeeds } from './answer-needs';

/** Agreeing to a card confirms its needs, so that what was agreed never shifts with a newer guesser. */
export function setStatus(project: Project, ids: readonly string[], status: Status): Edit[] {
  const changes = ids.map((id) => ({ id, status: status === 'proposed' ? null : status }));
  return [...(status === 'agreed' ? [pinNeeds(project, ids)] : []), { type: 'change-requirements', changes }];
}

/** Only a card's finding can be waived, and not one that merely says what is left to do. */
export function isWaivable({ requirement, rule: id }: Finding): boolean {
  const rule = ruleById(id);
  return requirement !== undefined && !(rule?.scope === 'card' && rule.isTodo);
}

/** Accepts one finding, for a reason. It also confirms the card's needs, on which that reason rests. */
export function waive(project: Project, finding: Finding, reason: string): Edit[] {
  const card = isWaivable(finding) && analyse(project).cards.get(finding.requirement ?? '');
  if (!card) return [];
  const others = (card.requirement.waivers ?? []).filter((each) => !waiverCovers(each, finding));
  const waiver = { rule: finding.rule, ...(finding.link && { to: finding.link.to }), reason };
  const pinned = pinGuesses(finding.assumed ? assuming(card, finding.assumed, project.game) : card);
  return [{ type: 'change-requirements', changes: [{ ...pinned, waivers: [...others, waiver] }] }];
}

/** Splits a card into linked cards, if no one class can hold it or its sentence asks for several things. */
export function splitCard(project: Project, id: string): Edit[] | undefined {
  const card = analyse(project).cards.get(id);
  const [fix] = card ? [...splitKeptAndShown(project, card), ...splitInParts(project, card)] : [];
  return fix && [...fix.edits];
}
