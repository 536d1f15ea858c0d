import { message } from '../../messages/translator';
import { type Project, worstFirst } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { FACTS } from '../framework/facts';
import { isConstant } from '../framework/need-terms';
import { ruleText } from '../rules/rule';
import type { Card, Verdict } from './analysis';
import { judgePlacement } from './judge-placement';
import { makeFinding } from './make-finding';
import { holderOf, settingOf } from './setting';

/** Says how a card would fare in a class, if every guess about it is right. */
export function verdictOn(project: Project, card: Card, projectClass: ProjectClass): Verdict {
  const context = settingOf(project);
  const holder = holderOf(project, projectClass);
  const { rules, question } = judgePlacement(card.possible.unsure, holder, context);
  const { family } = holder.facts;
  const isAnswer = family === card.answer.best && !FACTS[projectClass.base].assistant;
  const [worst] = rules
    .filter((rule) => !(rule.anywhere && isAnswer))
    .flatMap((rule) => makeFinding(rule, context, rule.words?.(card, holder.base) ?? {}))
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
