import { dequal } from 'dequal';
import { type Message, message } from '../../messages/translator';
import type { Link } from '../../schemas/link';
import { type Project, type Severity, worstFirst } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { isAi } from '../project/class-facts';
import { hasTwin } from '../project/classes';
import { PLACEMENT_RULES } from '../rules/all-rules';
import { againstConvention } from '../rules/card/against-convention';
import type { Finding } from '../rules/finding';
import { type Card, followsConvention, type Holder, holderOf, holdersOf } from '../rules/read-card';
import { contextIn, type RuleContext, ruleContextOf, ruleText } from '../rules/rule';
import { subjectOf, termsOfClass } from '../rules/subjects';
import { FACTS } from '../unreal/facts';
import { isConstant } from '../unreal/needs';
import { analyse } from './analyse';
import { reportLink, reportPlacement } from './assess';
import { rulesIf } from './judge';
import { rankOf, severityOf } from './make-finding';

/** Says how a card would fare in a class. It names the problem or asks the question that placing the card there would. */
export function verdictOn(project: Project, card: Card, projectClass: ProjectClass): Verdict {
  const holder = holdersOf(project).get(projectClass.id) ?? holderOf(project, projectClass);
  const context = { game: holder.game, severities: project.severities };
  const { findings, question } = reportPlacement(card, holder, context);
  const { family } = holder.facts;
  const subject = subjectOf(project, card)?.projectClass;
  const isUnnamedThing = subject !== projectClass && isOwnThing(project, projectClass);
  const isTreeAnswer = family === card.answer.best && !FACTS[projectClass.base].auxiliary && !holder.facts.isAi;
  const isAnswer = card.convention ? followsConvention(card, holder) : isTreeAnswer;
  const [worst] = findings
    .flatMap((finding) => {
      const rule = PLACEMENT_RULES.find(({ id }) => id === finding.rule);
      const severity = !rule || (rule.anywhere && isAnswer) ? 'off' : severityOf(rule, context);
      return severity === 'off' ? [] : { ...finding, severity };
    })
    .sort(worstFirst);
  if (worst) return { tone: worst.severity, headline: ruleText(worst.rule, 'title'), reason: worst.message };

  if (card.convention) {
    const tone = severityOf(againstConvention, context);
    const reason = message('seen.against-convention', { name: card.convention.className });
    if (isAnswer) return { tone: 'best', headline: message('verdict.by-convention'), reason };
    if (tone !== 'off') return { tone, headline: ruleText('against-convention', 'title'), reason };
  }

  const doubt = question && message('verdict.hangs-on', { question });
  const { purpose, name } = projectClass;
  if (subject === projectClass) {
    return {
      tone: 'best',
      headline: message('verdict.subject'),
      reason: doubt ?? message('verdict.subject.why', { name }),
    };
  }
  if (isUnnamedThing && !doubt) {
    return {
      tone: 'fine',
      isUnrelated: true,
      headline: message('verdict.unrelated'),
      reason: message('verdict.unrelated.why', { name }),
    };
  }
  if (isAnswer && !subject && !isUnnamedThing) {
    const reason = doubt ?? (purpose ? message('verdict.purpose', { purpose }) : message(`base.${family}.summary`));
    return { tone: 'best', headline: message(`verdict.best.${family}`), reason };
  }
  if (doubt) return { tone: 'unknown', headline: message('verdict.unknown'), reason: doubt };
  return { tone: 'fine', headline: message('verdict.fine'), reason: whyFine(card, holder, context) };
}

/** One of several classes of its kind that the game has, such as a weapon, an enemy or a screen. */
function isOwnThing(project: Project, projectClass: ProjectClass): boolean {
  const { auxiliary, onePer, family } = FACTS[projectClass.base];
  const isOfMany = auxiliary || onePer === 'thing' || family === 'UserWidget' || isAi(project, projectClass);
  return !!isOfMany && hasTwin(project, projectClass) && termsOfClass(project.name, projectClass).length > 0;
}

function whyFine(card: Card, holder: Holder, context: RuleContext): Message {
  if (isConstant(card.needs)) return message('verdict.constant');
  const [rule] = rulesIf(card.needs, card, holder);
  if (!rule) return message('verdict.accepted');
  return message(severityOf(rule, context) === 'off' ? 'verdict.rule-off' : 'verdict.unusual');
}

export interface Rejection {
  readonly classes: ProjectClass[];
  readonly verdict: Verdict;
}

const NEAREST_FIRST: readonly Verdict['tone'][] = ['fine', 'info', 'warning', 'error', 'unknown'];

/** Explains why each other class is not the card's best, the nearest miss first. Equal verdicts are grouped. */
export function whyNotOthers(project: Project, card: Card): Rejection[] {
  const rejections: Rejection[] = [];
  for (const projectClass of project.classes) {
    const own = verdictOn(project, card, projectClass);
    if (own.tone === 'best') continue;
    // Without the class's name, one sentence serves for all the unrelated ones.
    const verdict = own.isUnrelated ? { ...own, reason: message('verdict.unrelated.any') } : own;
    const alike = rejections.find((each) => dequal(each.verdict, verdict));
    if (alike) alike.classes.push(projectClass);
    else rejections.push({ classes: [projectClass], verdict });
  }
  return rejections.sort((a, b) => NEAREST_FIRST.indexOf(a.verdict.tone) - NEAREST_FIRST.indexOf(b.verdict.tone));
}

/** The worst finding that a link would raise, if it were drawn. */
export function verdictOnLink(project: Project, link: Link): Finding | undefined {
  const { cards } = analyse(project);
  const [from, to] = [cards.get(link.from), cards.get(link.to)];
  const findings =
    from && to ? reportLink({ link, from, to }, contextIn(from.holder, ruleContextOf(project))).findings : [];
  return findings.sort((a, b) => rankOf(a) - rankOf(b))[0];
}

/** How a card would fare in a class. */
export interface Verdict {
  /** `best` is the tree's answer; `fine` is another class that does no harm. A severity is the rule's own. */
  readonly tone: 'best' | 'fine' | Severity | 'unknown';
  /** Nothing would break, but the class is one of the game's own and the card is not about it. */
  readonly isUnrelated?: boolean;
  /** A few words, for a class's box during a drag. */
  readonly headline: Message;
  /** One sentence. */
  readonly reason: Message;
}
