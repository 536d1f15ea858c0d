import { dequal } from 'dequal';
import type { Requirement } from '../../../schemas/requirement';
import { cached } from '../../cached';
import { eitherDiffering } from '../../differing';
import type { Guess } from '../guess';
import { follow, isAlike } from './follow';
import type { LessonIndex } from './lesson-index';
import type { Lesson } from './lessons';
import { type Wording, wordingOf } from './wording';

export interface Guesser {
  (requirement: Requirement): Guess;
  /** The lessons that it uses, if it learns from a project. */
  readonly index?: LessonIndex;
}

interface Answer {
  /** For each of the card's key terms, the lessons that had the term when the guess was made. */
  readonly lessonsByTerm: readonly (readonly Lesson[])[];
  readonly guess: Guess;
}

const answers = new WeakMap<Wording, Answer>();
/** By key term, the ids of the cards that had it when they were guessed. */
const pupils = new Map<number, Set<string>>();

export const guesserWith = cached((index: LessonIndex): Guesser => {
  const guesser = (card: Requirement): Guess => (index.isEmpty ? wordingOf(card).guess : ask(wordingOf(card), index));
  return Object.assign(guesser, { index });
});

/**
 * The ids of the cards guessed by `asked` that `other` may guess differently. Undefined means that any card may differ.
 */
export function inDoubtBetween(asked: Guesser, other: Guesser): Set<string> | undefined {
  if (asked === other) return new Set();
  if (!asked.index || !other.index || asked.index.isEmpty) return undefined;
  return new Set(other.index.termsChangedSince(asked.index).flatMap((term) => [...(pupils.get(term) ?? [])]));
}

function ask(wording: Wording, index: LessonIndex): Guess {
  const lessonsByTerm = [...wording.terms.keys()].map((term) => index.with(term));
  const before = answers.get(wording);
  if (!before) enrol(wording);
  const hasRelevantChange = (lessons: readonly Lesson[], at: number): boolean =>
    eitherDiffering(before?.lessonsByTerm[at] ?? [], lessons).some((lesson) => isAlike(wording, lesson));
  const fresh = before && !lessonsByTerm.some(hasRelevantChange) ? before.guess : follow(wording, index);
  const guess = before && fresh !== wording.guess && dequal(fresh, before.guess) ? before.guess : fresh;
  answers.set(wording, { lessonsByTerm, guess });
  return guess;
}

function enrol({ id, terms }: Wording): void {
  for (const term of terms.keys()) if (!pupils.get(term)?.add(id)) pupils.set(term, new Set([id]));
}
