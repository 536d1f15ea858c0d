import { readCard } from '../core/rules/read-card';
import type { Guess } from '../core/suggest/guess';
import { answerOfProfile } from '../core/suggest/profiles';
import { languageOfText } from '../core/suggest/text/tokenise';
import type { Best } from '../core/unreal/decision-tree';
import { DEFAULT_GAME } from '../schemas/game';
import { LANGUAGES } from '../schemas/language';
import type { LabelledSentence } from './read-data';

/** Answers that are scored as one. */
const GROUPS: Partial<Record<Best, string>> = {
  Pawn: 'Body',
  Character: 'Body',
  HUD: 'UI',
  UserWidget: 'UI',
  GameInstance: 'Persistent',
  SaveGame: 'Persistent',
  Backend: 'Persistent',
  split: 'Persistent',
  Actor: 'World',
  AIController: 'World',
};

export const groupOf = (best: Best | null): string => (best ? (GROUPS[best] ?? best) : 'None');

/** A sentence, and the classes or groups of classes that are right for it. */
export interface EvaluationCase {
  readonly text: string;
  readonly section?: string;
  readonly accept: readonly string[];
}

export interface EvaluationResult extends EvaluationCase {
  readonly answer: string;
  readonly right: boolean;
  readonly sure: boolean;
}

export function caseOf({ text, section, profiles }: LabelledSentence): EvaluationCase {
  return { text, section, accept: profiles.map((profile) => groupOf(answerOfProfile(profile))) };
}

/** Judges a guess as `septet explain` does in a dedicated game with hard travel. */
export function resultOf(given: EvaluationCase, guess: Guess): EvaluationResult {
  const card = readCard({ id: 'R-1', text: given.text }, guess, undefined, DEFAULT_GAME);
  const { best } = card.answer;
  const answer = groupOf(best);
  return { ...given, answer, right: given.accept.some((each) => each === answer || each === best), sure: card.sure };
}

export function share<Result>(among: readonly Result[], holds: (result: Result) => boolean): string {
  const count = among.filter(holds).length;
  if (among.length === 0) return 'none';
  return `${((100 * count) / among.length).toFixed(1)}% (${count}/${among.length})`;
}

export function summary(results: readonly EvaluationResult[]): string {
  const isRight = ({ right }: EvaluationResult): boolean => right;
  const placeable = results.filter(({ accept }) => !accept.includes('None'));
  return [
    `right ${share(results, isRight)}`,
    ...LANGUAGES.map(
      (language) =>
        `${language} ${share(
          results.filter(({ text }) => languageOfText(text) === language),
          isRight,
        )}`,
    ),
    `right when sure ${share(
      results.filter(({ sure }) => sure),
      isRight,
    )}`,
    `sure of the placeable ${share(placeable, ({ sure }) => sure)}`,
  ].join('\n');
}
