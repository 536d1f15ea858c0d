import type { Waiver } from '../../schemas/requirement';
import { CARD_RULES } from '../rules/all-rules';
import type { Assessment, Finding } from '../rules/finding';
import type { Card, LinkedCards } from '../rules/read-card';
import type { CardRuleContext, RuleContext } from '../rules/rule';
import { waiverCovers } from '../rules/waivers';
import { judgeLink, judgePlacement } from './judge';
import { makeFinding, rankOf } from './make-finding';

const LONGEST_NAME = 32;

/** Runs every rule on one card and on the links that start at it. */
export function assess(card: Card, links: readonly LinkedCards[], context: CardRuleContext): Assessment {
  const { requirement, holder } = card;
  const findings: Finding[] = [];
  const unchecked = holder && judgePlacement(card.possible.sure, holder, context).question;
  const assessment = { ...card, unchecked, findings };
  if (requirement.skip) return assessment;

  findings.push(...placementFindings(card, context));
  for (const linked of links) findings.push(...linkFindings(linked, context));
  const place = { requirement: requirement.id, classId: holder?.classId };
  for (const rule of CARD_RULES) {
    for (const violation of rule.find(assessment, context))
      findings.push(...makeFinding(rule, context, { ...place, ...violation }));
  }
  findings.sort((a, b) => rankOf(a) - rankOf(b));
  const { waivers } = requirement;
  return waivers ? { ...assessment, findings: findings.map((finding) => withWaiver(finding, waivers)) } : assessment;
}

function placementFindings(card: Card, context: RuleContext): Finding[] {
  const { requirement, holder, possible } = card;
  if (!holder) return [];
  return judgePlacement(possible.sure, holder, context).rules.flatMap((rule) =>
    makeFinding(rule, context, {
      requirement: requirement.id,
      classId: holder.classId,
      guessed: !judgePlacement(possible.set, holder, context).rules.includes(rule),
      ...rule.explain?.(card, holder.base),
    }),
  );
}

export function linkFindings(linked: LinkedCards, context: RuleContext): Finding[] {
  const { link, from, to } = linked;
  return judgeLink(linked, 'sure').flatMap((rule) =>
    makeFinding(rule, context, {
      requirement: link.from,
      classId: from.holder?.classId,
      link,
      guessed: !judgeLink(linked, 'set').includes(rule),
      message: rule.problem(nameOf(to)),
    }),
  );
}

/** A card's text is quoted only if it is short enough to fit inside another sentence. */
function nameOf({ requirement: { id, text } }: Card): string {
  return text.length <= LONGEST_NAME && !/[.。]$/.test(text) ? `${id} “${text}”` : id;
}

function withWaiver(finding: Finding, waivers: readonly Waiver[]): Finding {
  const waiver = waivers.find((each) => waiverCovers(each, finding));
  return waiver ? { ...finding, waiver } : finding;
}
