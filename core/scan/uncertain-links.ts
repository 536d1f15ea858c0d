import type { PlainId, Translator } from '../../messages/translator';
import type { RequirementChange } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import type { Waiver } from '../../schemas/requirement';
import { analyse } from '../analysis/analyse';
import type { Assessment, Finding } from '../rules/finding';
import { isServerOnly, isUi } from '../unreal/facts';

const BROKEN_ON_CLIENTS: readonly Finding['rule'][] = [
  'client-reads-server-only',
  'rpc-without-owner',
  'server-touches-ui',
];

function reasonFor({ rule }: Finding, ends: readonly (Assessment | undefined)[]): PlainId | undefined {
  if (rule === 'not-on-this-map') return 'code.waiver.other-map';
  const facts = ends.flatMap((each) => each?.holder?.facts ?? []);
  const isHostOnly = BROKEN_ON_CLIENTS.includes(rule) && facts.some(isUi) && facts.some(isServerOnly);
  return isHostOnly ? 'code.waiver.host-only' : undefined;
}

/**
 * A graph shows that one member uses another, but not when. Real games keep the GameMode behind a button that only the
 * host has, and let a cast fail on other maps. So these findings start out waived, with what a reviewer should confirm.
 */
export function uncertainLinkWaivers(project: Project, t: Translator): RequirementChange[] {
  const { cards } = analyse(project);
  return [...cards.values()].flatMap((card) => {
    const { id, waivers = [] } = card.requirement;
    const added = card.findings.flatMap((finding): Waiver[] => {
      const to = finding.link?.to;
      const reason = to && !finding.waiver && reasonFor(finding, [card, cards.get(to)]);
      return reason ? [{ rule: finding.rule, to, reason: t(reason) }] : [];
    });
    return added.length > 0 ? { id, waivers: [...waivers, ...added] } : [];
  });
}
