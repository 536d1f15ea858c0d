import { analyse } from '../core/analysis/analyse';
import { suggestionFor, sureCards } from '../core/analysis/suggest';
import { factsOf } from '../core/project/class-facts';
import type { Target } from '../core/rules/suggestion';
import { languageOfText } from '../core/suggest/text/tokenise';
import { LANGUAGES, type Language } from '../schemas/language';
import type { Project } from '../schemas/project';
import { cardsOfLabels, type LabelledDocument } from './labelled-documents';
import { groupOf, share } from './measure';

/** How one raw card of a real document fared with no help from a person. */
export interface CardResult {
  readonly document: string;
  readonly text: string;
  readonly section?: string;
  readonly accept: readonly string[];
  /** The group of the tree's answer on the guess. */
  readonly guessed: string;
  /** The group of the class that is suggested. It is `None` for a card that is set aside, or was never made. */
  readonly answer: string;
  readonly isSetAside: boolean;
  readonly isPlaced: boolean;
}

/** An enemy is of the world and not the player's body, and a component counts as its owner. */
export function groupOfTarget(project: Project, target: Target): string {
  if (typeof target === 'string') return groupOf(target);
  const { family, isAi, onePer } = factsOf(project, target);
  return isAi || onePer === 'asset' ? 'World' : groupOf(family);
}

export function cardResultsOf(document: LabelledDocument): CardResult[] {
  const { project, labels, name } = document;
  const { cards } = analyse(project);
  const sure = new Set(sureCards(project));
  const requirements = cardsOfLabels(document);
  return labels.cards.map(({ phrase, accept }, index) => {
    const card = cards.get(requirements[index]?.id ?? '');
    const isSetAside = !card || card.requirement.skip === true;
    const target = card && suggestionFor(project, card)?.target;
    const guessed = isSetAside ? 'None' : groupOf(card.answer.best);
    const answer = target && !isSetAside ? groupOfTarget(project, target) : guessed;
    const { text = phrase, section } = card?.requirement ?? {};
    return { document: name, text, section, accept, guessed, answer, isSetAside, isPlaced: !!card && sure.has(card) };
  });
}

export const isRight = ({ accept, answer }: CardResult): boolean => accept.includes(answer);

export function cardSummary(results: readonly CardResult[]): string {
  const gameplay = results.filter(({ accept }) => !accept.includes('None'));
  const other = results.filter(({ accept }) => accept.every((each) => each === 'None'));
  const inLanguage = (language: Language): CardResult[] =>
    results.filter(({ text }) => languageOfText(text) === language);
  return [
    `raw cards right ${share(results, isRight)}`,
    ...LANGUAGES.map((language) => `  ${language} ${share(inLanguage(language), isRight)}`),
    `  by the tree's answer alone ${share(results, ({ accept, guessed }) => accept.includes(guessed))}`,
    `gameplay placed ${share(gameplay, ({ isPlaced }) => isPlaced)}`,
    `placed rightly ${share(
      results.filter(({ isPlaced }) => isPlaced),
      isRight,
    )}`,
    `non-requirements set aside ${share(other, ({ isSetAside }) => isSetAside)}`,
    `gameplay set aside ${share(gameplay, ({ isSetAside }) => isSetAside)}`,
  ].join('\n');
}
