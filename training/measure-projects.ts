import { analyse } from '../core/analysis/analyse';
import { classOf } from '../core/project/classes';
import { mainCardOf } from '../core/project/requirements';
import { termsOfClass } from '../core/rules/subjects';
import type { Project } from '../schemas/project';
import { cardsOfLabels, type LabelledDocument } from './labelled-documents';
import { share } from './measure';
import { groupOfTarget } from './measure-cards';
import { labelsMatching } from './measure-classes';

/** How a finished project, such as one that an assistant placed, compares with its document's labels. */
export interface ProjectResults {
  readonly document: string;
  /** A card that is set aside, or was never made, is `None`. One that is still to place is never right. */
  readonly cards: readonly { text: string; answer: string; accept: readonly string[] }[];
  readonly needed: readonly { name: string; isThere: boolean }[];
  readonly errors: readonly string[];
  readonly warnings: number;
}

export function projectResultsOf({ name, labels }: LabelledDocument, project: Project): ProjectResults {
  const requirements = cardsOfLabels({ name, labels, project });
  const cards = labels.cards.map(({ phrase, accept }, index) => {
    const card = requirements[index];
    const main = card && mainCardOf(project, card);
    const holder = main && classOf(project, main);
    const answer = holder ? groupOfTarget(project, holder) : !main || main.skip ? 'None' : 'unplaced';
    return { text: card?.text ?? phrase, answer, accept };
  });
  const matched = new Set(
    project.classes.flatMap((each) => labelsMatching(labels, each.base, termsOfClass(project.name, each))),
  );
  const { findings } = analyse(project);
  return {
    document: name,
    cards,
    needed: labels.classes
      .filter(({ must }) => must)
      .map((label) => ({ name: label.names[0] ?? '', isThere: matched.has(label) })),
    errors: findings.flatMap(({ severity, rule, requirement = 'project' }) =>
      severity === 'error' ? `${requirement} ${rule}` : [],
    ),
    warnings: findings.filter(({ severity }) => severity === 'warning').length,
  };
}

const isAcceptable = ({ accept, answer }: ProjectResults['cards'][number]): boolean => accept.includes(answer);

export function projectSummary(title: string, results: readonly ProjectResults[]): string {
  const cards = results.flatMap((each) => each.cards);
  const needed = results.flatMap((each) => each.needed);
  return [
    `${title}: cards placed acceptably ${share(cards, isAcceptable)}`,
    `needed classes there ${share(needed, ({ isThere }) => isThere)}`,
    `open errors ${results.flatMap(({ errors }) => errors).length}`,
    `warnings ${results.reduce((sum, { warnings }) => sum + warnings, 0)}`,
  ].join(', ');
}

export function projectMistakes({ document, cards, needed, errors }: ProjectResults): string[] {
  return [
    ...needed.flatMap(({ name, isThere }) => (isThere ? [] : `missed ${name}`)),
    ...errors.map((error) => `error ${error}`),
    ...cards
      .filter((each) => !isAcceptable(each))
      .map(({ text, answer, accept }) => `${answer}, not ${accept.join(' or ')}: ${text}`),
  ].map((line) => `${document}: ${line}`);
}
