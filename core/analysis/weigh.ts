import { MAIN_NEEDS, type NeedName, type Needs } from '../../schemas/needs';
import { groupBy } from '../collections';
import type { Rule, RuleContext } from '../rules/rule';
import { type Reading, totalChance } from '../suggest/readings';
import { severityOf } from './make-finding';

/** The summed chance of an error from which it is reported as probable, and from which the card asks a question. */
const MIN_CHANCE_TO_WARN = 0.5;
const MIN_CHANCE_TO_ASK = 0.25;
/** What would work, though against convention, is reported only from this chance. */
const MIN_CHANCE_OF_CONVENTION = 0.75;

/** The rules that are broken if this reading is the right one. */
export interface Outcome<Broken extends Rule> extends Reading {
  readonly rules: readonly Broken[];
}

export interface Weighing<Broken extends Rule> {
  readonly probable: readonly Broken[];
  /** An error is too likely to pass over, and not likely enough to report. */
  readonly isInDoubt: boolean;
}

/**
 * Judges by the summed chance of the readings under which something breaks. The readings need not agree on what it is:
 * a respawn timer does not belong on a body whether it is a rule or a value.
 */
export function weigh<Broken extends Rule>(
  outcomes: readonly Outcome<Broken>[],
  context: RuleContext,
): Weighing<Broken> {
  const chanceOf = (test: (rule: Broken) => boolean): number =>
    totalChance(outcomes.filter(({ rules }) => rules.some(test)));
  const chances = new Map<Broken, number>();
  for (const { rules, chance } of outcomes)
    for (const rule of rules) chances.set(rule, (chances.get(rule) ?? 0) + chance);
  const ranked = [...chances].sort(([, one], [, other]) => other - one).map(([rule]) => rule);

  const isProblem = (rule: Broken): boolean => ['error', 'warning'].includes(severityOf(rule, context));
  const breaks = (rule: Broken): boolean => rule.severity === 'error' && isProblem(rule);
  const barFor = ({ severity }: Broken): number =>
    severity === 'error' ? MIN_CHANCE_TO_WARN : MIN_CHANCE_OF_CONVENTION;
  const probable = new Set(ranked.filter((rule) => (chances.get(rule) ?? 0) >= barFor(rule)));

  const chanceOfError = chanceOf(breaks);
  const likeliest =
    chanceOfError >= MIN_CHANCE_TO_WARN
      ? ranked.find(breaks)
      : chanceOf(isProblem) >= MIN_CHANCE_OF_CONVENTION && ranked.find(isProblem);
  if (likeliest) probable.add(likeliest);
  return { probable: [...probable], isInDoubt: !likeliest && chanceOfError >= MIN_CHANCE_TO_ASK };
}

const ASKABLE: readonly NeedName[] = [...MAIN_NEEDS, 'changedBy', 'reconnect', 'walks', 'ai'];

/** The need whose answer best tells the readings that break something from those that do not, if any helps. */
export function decidingNeed(outcomes: readonly Outcome<Rule>[]): NeedName | undefined {
  const open = ASKABLE.filter((name) => new Set(outcomes.map(({ needs }) => needs[name])).size > 1);
  const impurities = open.map((name) => impurityAfter(({ [name]: value }) => value, outcomes));
  return open[impurities.indexOf(Math.min(...impurities))];
}

/** The Gini impurity of the outcomes once a question is answered: zero if its answer alone settles them. */
function impurityAfter(answerOf: (needs: Needs) => unknown, outcomes: readonly Outcome<Rule>[]): number {
  let impurity = 0;
  for (const group of groupBy(outcomes, ({ needs }) => answerOf(needs)).values()) {
    const total = totalChance(group);
    impurity += total;
    for (const alike of groupBy(group, ({ rules }) => rules[0]?.severity).values())
      impurity -= totalChance(alike) ** 2 / total;
  }
  return impurity;
}
