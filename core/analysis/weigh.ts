import { MAIN_NEEDS, type NeedName, type Needs } from '../../schemas/needs';
import { groupBy } from '../collections';
import type { Rule, RuleContext } from '../rules/rule';
import { MIN_CHANCE_TO_BE_SURE } from '../suggest/guess';
import { type Reading, totalChance } from '../suggest/readings';
import { severityOf } from './make-finding';

/** The summed chance of an error from which it is reported as probable, and from which the card asks a question. */
const MIN_CHANCE_TO_WARN = 0.6;
const MIN_CHANCE_TO_ASK = 0.3;
/** That a class is only unusual rests on whose the card is, which is what the guesser most often gets wrong. */
const MIN_CHANCE_OF_UNUSUAL = 0.92;

/** The rules that are broken if this reading is the right one. */
export interface Outcome<Broken extends Rule> extends Reading {
  readonly rules: readonly Broken[];
}

export interface Weighing<Broken extends Rule> {
  /** The rules to report, each with the needs of the likeliest reading that breaks it. */
  readonly probable: ReadonlyMap<Broken, Needs>;
  /** An error is too likely to pass over, and not likely enough to report. */
  readonly isInDoubt: boolean;
}

/**
 * Judges by the summed chance of the readings under which something breaks. The readings need not agree on what it is:
 * a respawn timer does not belong on a body whether it is a rule or a value. What would work, though against
 * convention, needs a sure guess.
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
  const probable = new Set(ranked.filter((rule) => (chances.get(rule) ?? 0) >= barFor(rule)));

  const chanceOfError = chanceOf(breaks);
  const problem = ranked.find(isProblem);
  const isSureProblem = problem && chanceOf(isProblem) >= Math.max(barFor(problem), MIN_CHANCE_TO_BE_SURE);
  const likeliest = chanceOfError >= MIN_CHANCE_TO_WARN ? ranked.find(breaks) : isSureProblem && problem;
  if (likeliest) probable.add(likeliest);

  const assumed = new Map<Broken, Needs>();
  for (const { rules, needs } of probable.size > 0 ? outcomes.toSorted((one, other) => one.chance - other.chance) : [])
    for (const rule of rules) if (probable.has(rule)) assumed.set(rule, needs);
  return { probable: assumed, isInDoubt: !likeliest && chanceOfError >= MIN_CHANCE_TO_ASK };
}

function barFor(rule: Rule): number {
  if (rule.severity === 'error') return MIN_CHANCE_TO_WARN;
  return rule.scope === 'placement' && rule.precedence === 'fallback' ? MIN_CHANCE_OF_UNUSUAL : MIN_CHANCE_TO_BE_SURE;
}

const ASKABLE: readonly NeedName[] = [...MAIN_NEEDS, 'changedBy', 'reconnect', 'walks', 'ai'];

export interface Question {
  readonly need: NeedName;
  /** The doubt that its answer would leave. */
  readonly impurity: number;
}

/** The question whose answer best tells the readings that break something from those that do not. */
export function bestQuestion(outcomes: readonly Outcome<Rule>[]): Question | undefined {
  return ASKABLE.filter((need) => new Set(outcomes.map(({ needs }) => needs[need])).size > 1)
    .map((need) => ({ need, impurity: impurityAfter(need, outcomes) }))
    .sort((one, other) => one.impurity - other.impurity)[0];
}

/** The Gini impurity of the outcomes once a question is answered: zero if its answer alone settles them. */
function impurityAfter(name: NeedName, outcomes: readonly Outcome<Rule>[]): number {
  let impurity = 0;
  for (const group of groupBy(outcomes, ({ needs }) => needs[name]).values()) {
    const total = totalChance(group);
    impurity += total;
    for (const alike of groupBy(group, ({ rules }) => rules[0]?.severity).values())
      impurity -= totalChance(alike) ** 2 / total;
  }
  return impurity;
}
