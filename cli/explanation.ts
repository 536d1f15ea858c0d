import { analyse } from '../core/analysis/analyse';
import { dutiesOf } from '../core/analysis/duties-of';
import { suggestionFor } from '../core/analysis/suggest';
import { type Verdict, whyNotOthers } from '../core/analysis/verdict';
import { type FieldLabels, fieldLabels } from '../core/compare/field-labels';
import type { Assessment } from '../core/rules/finding';
import { targetLabel } from '../core/rules/suggestion';
import type { Best } from '../core/unreal/decision-tree';
import type { Translator } from '../messages/translator';
import { type Needs, needsSchema } from '../schemas/needs';
import type { Project } from '../schemas/project';
import type { ProjectClass } from '../schemas/project-class';
import { type FindingJson, findingJson } from './finding-json';

/** A card as `explain --json` and `ask --json` give it. Tools outside the project rely on these names. */
export interface Explanation {
  readonly id: string;
  readonly text: string;
  readonly placedIn?: string;
  /** The card that this one is a detail of. */
  readonly partOf?: string;
  readonly best: Best | null;
  /** The id of the project's class that is suggested, if it has one. */
  readonly suggested: string | null;
  readonly sure: boolean;
  readonly needs: Needs;
  readonly certainty: Assessment['certainty'];
  readonly why: readonly string[];
  readonly whyNot: readonly { classes: string[]; verdict: Verdict['tone']; reason: string }[];
  readonly findings: readonly FindingJson[];
  readonly duties: readonly string[];
}

export function explanationOf(project: Project, card: Assessment, t: Translator): Explanation {
  const { requirement, findings } = card;
  const main = analyse(project).cards.get(requirement.partOf ?? '') ?? card;
  const { holder, answer, sure, needs, certainty } = main;
  const suggestion = suggestionFor(project, main)?.target;
  return {
    id: requirement.id,
    text: requirement.text,
    placedIn: holder?.classId,
    partOf: requirement.partOf,
    best: answer.best,
    suggested: typeof suggestion === 'object' ? suggestion.id : null,
    sure,
    needs: main === card ? needs : {},
    certainty: main === card ? certainty : {},
    why: answer.path.map((step) => t(`step.${step}`)),
    whyNot: (answer.best ? whyNotOthers(project, main) : []).map(({ classes, verdict }) => ({
      classes: classes.map(({ id }) => id),
      verdict: verdict.tone,
      reason: t(verdict.reason),
    })),
    findings: findings.filter(({ waiver }) => !waiver).map((finding) => findingJson(finding, t)),
    duties: dutiesOf(project, requirement.id).map(({ id }) => id),
  };
}

/** Explains a card: its suggested class, why the other classes do not fit, and its duties. */
export function explanationLines(project: Project, card: Assessment, t: Translator): string[] {
  const { requirement, answer, findings } = card;
  const suggestion = suggestionFor(project, card);
  if (requirement.partOf) return [t('cards.detail-of', { id: requirement.partOf })];
  const titled = (title: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? [title, ...lines.map((line) => `  ${line}`)] : [];
  const labelled = (name: string, value: string): string => t('compare.field', { name, value });
  const rejections = (answer.best ? whyNotOthers(project, card) : []).map(({ classes, verdict }) =>
    labelled(t('explain.list', { items: classes.map((each) => nameOf(each, project)) }), t(verdict.reason)),
  );
  const problems = findings
    .filter(({ rule }) => rule !== 'unplaced')
    .map(({ severity, message, waiver }) =>
      labelled(t(waiver ? 'explain.waived' : `severity.${severity}`), t(message)),
    );
  const duties = dutiesOf(project, requirement.id).map(({ message }) => t(message));
  return [
    ...(suggestion?.reason
      ? [labelled(t('contract.suggested', targetLabel(project, suggestion.target)), t(suggestion.reason))]
      : []),
    answerLine(card, t),
    ...(answer.best ? [t('explain.why', { steps: answer.path.map((step) => t(`step.${step}`)) })] : []),
    ...titled(t('explain.needs'), needLines(card, fieldLabels([], t), t)),
    ...titled(t('explain.problems'), problems),
    ...titled(t('explain.why-not'), rejections),
    ...titled(t('explain.duties'), duties),
  ];
}

function answerLine({ answer: { best }, sure, guess }: Assessment, t: Translator): string {
  if (best === null) return t(guess.nature === 'other' ? 'explain.no-matter' : 'explain.unknown');
  return best === 'split' ? t('explain.split', { sure }) : t('explain.best', { best, sure });
}

function needLines({ needs, certainty }: Assessment, labels: FieldLabels, t: Translator): string[] {
  return needsSchema.keyof().options.flatMap((need) => {
    const field = ['needs', need];
    if (needs[need] === undefined) return [];
    const line = t('compare.field', { name: labels.name(field), value: labels.value(field, needs[need]) });
    const how = certainty[need] ?? 'set';
    return [how === 'set' ? line : line + t(`explain.guess.${how}`)];
  });
}

/** A class is called by its base, unless the project has several classes with that base. */
function nameOf({ base, name }: ProjectClass, { classes }: Project): string {
  return classes.filter((each) => each.base === base).length > 1 ? name : base;
}
