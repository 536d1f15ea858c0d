import type { NeedName, Needs } from '../../schemas/needs';
import type { Waiver } from '../../schemas/requirement';
import { isJudged } from '../project/classes';
import { CARD_RULES } from '../rules/all-rules';
import type { Assessment, Finding } from '../rules/finding';
import { assuming, type Card, followsConvention, type Holder, type LinkedCards } from '../rules/read-card';
import type { CardRuleContext, PlacementRule, Rule, RuleContext } from '../rules/rule';
import { waiverCovers } from '../rules/waivers';
import { type Judgement, judgeLink, judgePlacement } from './judge';
import { makeFinding, rankOf, severityOf } from './make-finding';

const LONGEST_NAME = 32;

/** Runs every rule on one card and on the links that start at it. A link that ends at it may ask it a question. */
export function assess(card: Card, links: readonly LinkedCards[], context: CardRuleContext): Assessment {
  const { requirement, holder } = card;
  if (!isJudged(requirement)) return { ...card, findings: [] };

  const isOutgoing = ({ link }: LinkedCards): boolean => link.from === requirement.id;
  const judged = links.filter(isOutgoing).map((linked) => reportLink(linked, context));
  if (holder) judged.unshift(reportPlacement(card, holder, context));
  const findings = judged.flatMap((each) => each.findings);
  let unchecked = judged.find(({ question }) => question)?.question;
  for (const linked of card.readings.length > 1 ? links : [])
    if (!isOutgoing(linked)) unchecked ??= judgeLink(linked, context).questionForTarget;
  const assessment = { ...card, unchecked, findings };
  const place = { requirement: requirement.id, classId: holder?.classId };
  for (const rule of CARD_RULES) {
    for (const violation of rule.find(assessment, context))
      findings.push(...makeFinding(rule, context, { ...place, ...violation }));
  }
  findings.sort((a, b) => rankOf(a) - rankOf(b));
  const { waivers } = requirement;
  return waivers ? { ...assessment, findings: findings.map((finding) => withWaiver(finding, waivers)) } : assessment;
}

/** What is said of a placement or a link: its findings, or the question that must be answered first. */
interface Reported {
  readonly findings: Finding[];
  readonly question?: NeedName;
}

function toReport<Broken extends Rule>(
  certain: readonly Broken[],
  probable: Judgement<Broken>['probable'],
): (readonly [rule: Broken, assumed?: Needs])[] {
  return [...certain.map((rule) => [rule] as const), ...probable];
}

export function reportPlacement(card: Card, holder: Holder, context: RuleContext): Reported {
  const isOverruled = (rule: PlacementRule): boolean =>
    !!rule.isConventional && followsConvention(card, holder) && severityOf(rule, context) !== 'error';
  const place = { requirement: card.requirement.id, classId: holder.classId };
  const findings = new Map<PlacementRule, Finding[]>();
  let question: NeedName | undefined;
  for (const each of [holder, ...holder.alsoOn.map((other) => ({ ...holder, ...other }))]) {
    const judgement = judgePlacement(card, each, context);
    question ??= judgement.question;
    for (const [rule, assumed] of toReport(judgement.certain, judgement.probable)) {
      // On the other actors that a part serves, only what would break is reported.
      if (
        findings.has(rule) ||
        isOverruled(rule) ||
        (each !== holder && (rule.severity !== 'error' || rule.mainOwnerOnly))
      )
        continue;
      const text = rule.explain?.(assumed ? assuming(card, assumed, context.game) : card, each);
      findings.set(rule, makeFinding(rule, context, { ...place, assumed, ...text }));
    }
  }
  return { findings: [...findings.values()].flat(), question };
}

export function reportLink(linked: LinkedCards, context: RuleContext): Reported {
  const { link, from, to } = linked;
  const { certain, probable, question } = judgeLink(linked, context);
  const findings = toReport(certain, probable).flatMap(([rule, assumed]) =>
    makeFinding(rule, context, {
      requirement: link.from,
      classId: from.holder?.classId,
      link,
      assumed,
      message: rule.problem(nameOf(to), linked),
    }),
  );
  return { findings, question };
}

/** A card's text is quoted only if it is short enough to fit inside another sentence. */
function nameOf({ requirement: { id, text } }: Card): string {
  return text.length <= LONGEST_NAME && !/[.。]$/.test(text) ? `${id} “${text}”` : id;
}

function withWaiver(finding: Finding, waivers: readonly Waiver[]): Finding {
  const waiver = waivers.find((each) => waiverCovers(each, finding));
  return waiver ? { ...finding, waiver } : finding;
}
