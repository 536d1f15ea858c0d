import { dequal } from 'dequal';
import { type Message, message } from '../../messages/translator';
import type { Link } from '../../schemas/link';
import { type Project, type Severity, worstFirst } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import type { Finding } from '../rules/finding';
import { type Card, holderOf } from '../rules/read-card';
import { ruleContextOf, ruleText } from '../rules/rule';
import { FACTS } from '../unreal/facts';
import { isConstant } from '../unreal/needs';
import { analyse } from './analyse';
import { linkFindings } from './assess';
import { judgePlacement } from './judge';
import { makeFinding, rankOf } from './make-finding';

/** Says how a card would fare in a class, if every guess about it is right. */
export function verdictOn(project: Project, card: Card, projectClass: ProjectClass): Verdict {
  const context = ruleContextOf(project);
  const holder = holderOf(project, projectClass);
  const { rules, question } = judgePlacement(card.possible.unsure, holder, context);
  const { family } = holder.facts;
  const isAnswer = family === card.answer.best && !FACTS[projectClass.base].auxiliary;
  const [worst] = rules
    .filter((rule) => !(rule.anywhere && isAnswer))
    .flatMap((rule) => makeFinding(rule, context, rule.explain?.(card, holder.base) ?? {}))
    .sort(worstFirst);
  if (worst) return { tone: worst.severity, headline: ruleText(worst.rule, 'title'), reason: worst.message };

  if (isAnswer) {
    return { tone: 'best', headline: message(`verdict.best.${family}`), reason: message(`base.${family}.summary`) };
  }
  if (question)
    return { tone: 'unknown', headline: message('verdict.unknown'), reason: message('verdict.hangs-on', { question }) };
  const reason = message(
    rules.length > 0 ? 'verdict.rule-off' : isConstant(card.needs) ? 'verdict.constant' : 'verdict.accepted',
  );
  return { tone: 'fine', headline: message('verdict.fine'), reason };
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
    const verdict = verdictOn(project, card, projectClass);
    if (verdict.tone === 'best') continue;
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
  return (
    from && to && linkFindings({ link, from, to }, ruleContextOf(project)).sort((a, b) => rankOf(a) - rankOf(b))[0]
  );
}

/** How a card would fare in a class, if every guess about it is right. */
export interface Verdict {
  /** `best` is the tree's answer; `fine` is another class that does no harm. */
  readonly tone: 'best' | 'fine' | Severity | 'unknown';
  /** A few words, for a class's box during a drag. */
  readonly headline: Message;
  /** One sentence. */
  readonly reason: Message;
}
