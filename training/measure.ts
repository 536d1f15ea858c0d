import type { Best } from '../core/framework/tree';
import { readCard } from '../core/judge/read-card';
import type { Guess } from '../core/suggest/guess';
import { answerOfProfile } from '../core/suggest/profiles';
import { languageOfText } from '../core/suggest/text/language-of-text';
import { DEFAULT_GAME } from '../schemas/game';
import { LANGUAGES } from '../schemas/language';
import type { Sentence } from './read-sentences';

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

const groupOf = (best: Best | null): string => (best ? (GROUPS[best] ?? best) : 'None');

/** A sentence, and the classes or groups of classes that are right for it. */
export interface Case {
  readonly text: string;
  readonly section?: string;
  readonly accept: readonly string[];
}

export interface Result extends Case {
  readonly answer: string;
  readonly right: boolean;
  readonly sure: boolean;
}

export function caseOf({ text, section, profiles }: Sentence): Case {
  return { text, section, accept: profiles.map((profile) => groupOf(answerOfProfile(profile))) };
}

/** Judges a guess as `septet explain` does in a dedicated game with hard travel. */
export function resultOf(given: Case, guess: Guess): Result {
  const card = readCard({ id: 'R-1', text: given.text }, guess, undefined, DEFAULT_GAME);
  const { best } = card.answer;
  const answer = groupOf(best);
  return { ...given, answer, right: given.accept.some((each) => each === answer || each === best), sure: card.sure };
}

function share(among: readonly Result[], holds: (result: Result) => boolean): string {
  const count = among.filter(holds).length;
  return `${((100 * count) / among.length).toFixed(1)}% (${count}/${among.length})`;
}

export function summary(results: readonly Result[]): string {
  const isRight = ({ right }: Result): boolean => right;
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
