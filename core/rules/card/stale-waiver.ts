import { message } from '../../../messages/translator';
import type { Waiver } from '../../../schemas/requirement';
import { cardRule } from '../rule';
import { waiverCovers, waiverKey, withdrawWaiver } from '../waivers';

/**
 * A waiver left behind would hide the finding if it came back for a new reason. Nothing is known of one whose rule is
 * off, or whose finding shows only when the code is scanned.
 */
export const staleWaiver = cardRule({
  id: 'stale-waiver',
  severity: 'warning',
  isTodo: true,
  find: ({ requirement: { waivers }, findings }, { severities }) => {
    if (!waivers) return [];
    const canTell = ({ rule }: Waiver): boolean => severities?.[rule] !== 'off' && !rule.startsWith('code-');
    const stale = waivers.filter((each) => canTell(each) && !findings.some((one) => waiverCovers(each, one)));
    const distinct = new Map(stale.map((each) => [waiverKey(each), each.rule]));
    return [...distinct].map(([detail, rule]) => ({ detail, message: message('seen.stale-waiver', { rule }) }));
  },
  fixes: (_project, { requirement }, { detail }) => {
    const waiver = requirement.waivers?.find((each) => waiverKey(each) === detail);
    return waiver ? [{ label: message('fix.withdraw'), edits: [withdrawWaiver(requirement, waiver)] }] : [];
  },
});
