import { type FieldWords, fieldWords } from '../../core/compare/field-words';
import { dutiesOf } from '../../core/duties/duties-of';
import type { Assessment } from '../../core/judge/analysis';
import { whyNotOthers } from '../../core/judge/why-not';
import type { Translator } from '../../messages/translator';
import { needsSchema } from '../../schemas/needs';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';

/** Explains a card: its suggested class, why the other classes do not fit, and its duties. */
export function explanationLines(project: Project, card: Assessment, t: Translator): string[] {
  const { requirement, answer, findings } = card;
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
    answerLine(card, t),
    ...(answer.best ? [t('explain.why', { steps: answer.path.map((step) => t(`step.${step}`)) })] : []),
    ...titled(t('explain.needs'), needLines(card, fieldWords([], t), t)),
    ...titled(t('explain.problems'), problems),
    ...titled(t('explain.why-not'), rejections),
    ...titled(t('explain.duties'), duties),
  ];
}

function answerLine({ answer: { best }, sure, guess }: Assessment, t: Translator): string {
  if (best === null) return t(guess.nature === 'other' ? 'explain.no-matter' : 'explain.unknown');
  return best === 'split' ? t('explain.split', { sure }) : t('explain.best', { best, sure });
}

function needLines({ needs, certainty }: Assessment, labels: FieldWords, t: Translator): string[] {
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
