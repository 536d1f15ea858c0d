import type { Waiver } from '../../schemas/requirement';
import { CARD_RULES } from '../rules/card-rules';
import type { LinkedCards, Surroundings } from '../rules/rule';
import type { Assessment, Card, Finding } from './analysis';
import { judgeLink } from './judge-link';
import { judgePlacement } from './judge-placement';
import { makeFinding } from './make-finding';
import type { Setting } from './setting';
import { rankOf } from './severity';
import { covers } from './waiver-covers';

const LONGEST_NAME = 32;

/** Puts one card, and the links that start at it, before every rule. */
export function assess(card: Card, links: readonly LinkedCards[], setting: Surroundings): Assessment {
  const { requirement, holder } = card;
  const findings: Finding[] = [];
  const unchecked = holder && judgePlacement(card.possible.sure, holder, setting).question;
  const assessment = { ...card, unchecked, findings };
  if (requirement.skip) return assessment;

  findings.push(...placementFindings(card, setting));
  for (const linked of links) findings.push(...linkFindings(linked, setting));
  const place = { requirement: requirement.id, classId: holder?.classId };
  for (const rule of CARD_RULES) {
    for (const spot of rule.find(assessment, setting))
      findings.push(...makeFinding(rule, setting, { ...place, ...spot }));
  }
  findings.sort((a, b) => rankOf(a) - rankOf(b));
  const { waivers } = requirement;
  return waivers ? { ...assessment, findings: findings.map((finding) => withWaiver(finding, waivers)) } : assessment;
}

function placementFindings(card: Card, setting: Setting): Finding[] {
  const { requirement, holder, possible } = card;
  if (!holder) return [];
  return judgePlacement(possible.sure, holder, setting).rules.flatMap((rule) =>
    makeFinding(rule, setting, {
      requirement: requirement.id,
      classId: holder.classId,
      guessed: !judgePlacement(possible.set, holder, setting).rules.includes(rule),
      ...rule.words?.(card, holder.base),
    }),
  );
}

export function linkFindings(linked: LinkedCards, setting: Setting): Finding[] {
  const { link, from, to } = linked;
  return judgeLink(linked, 'sure').flatMap((rule) =>
    makeFinding(rule, setting, {
      requirement: link.from,
      classId: from.holder?.classId,
      link,
      guessed: !judgeLink(linked, 'set').includes(rule),
      message: rule.problem(nameOf(to)),
    }),
  );
}

/** A card's words help only while they are few enough to stand inside another sentence. */
function nameOf({ requirement: { id, text } }: Card): string {
  return text.length <= LONGEST_NAME && !/[.。]$/.test(text) ? `${id} “${text}”` : id;
}

function withWaiver(finding: Finding, waivers: readonly Waiver[]): Finding {
  const waiver = waivers.find((each) => covers(each, finding));
  return waiver ? { ...finding, waiver } : finding;
}
