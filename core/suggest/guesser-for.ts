import { dequal } from 'dequal';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import type { Guess } from './guess';
import { follow } from './learning/follow';
import { areSameLessons, indexLessons, type Lesson, type LessonIndex, lessonsOf } from './learning/lessons';
import { type Wording, wordingOf } from './learning/wording';

type Guesser = (requirement: Requirement) => Guess;

interface Learnt {
  readonly lessons: readonly Lesson[];
  readonly index: LessonIndex;
  readonly guesser: Guesser;
}

const byCards = new WeakMap<Project['requirements'], Guesser>();
const answers = new WeakMap<Wording, { index: LessonIndex; guess: Guess }>();
let latest: Learnt | undefined;

/**
 * Guesses for a project's cards, which follow the cards that its team has confirmed. It is the same function until a
 * confirmed card changes, and gives the same object for a card until its guess does.
 */
export function guesserFor(project: Project): Guesser {
  const known = byCards.get(project.requirements);
  if (known) return known;
  const lessons = lessonsOf(project);
  if (!latest || !areSameLessons(lessons, latest.lessons)) latest = learn(lessons);
  byCards.set(project.requirements, latest.guesser);
  return latest.guesser;
}

function learn(lessons: readonly Lesson[]): Learnt {
  const index = indexLessons(lessons);
  const isAsBefore = (wording: Wording, before: LessonIndex): boolean => {
    for (const term of wording.terms.keys()) if (!areSameLessons(index.get(term), before.get(term))) return false;
    return true;
  };
  const guesser: Guesser = (card) => {
    const wording = wordingOf(card);
    if (index.size === 0) return wording.guess;
    const before = answers.get(wording);
    if (before?.index === index) return before.guess;
    const fresh = before && isAsBefore(wording, before.index) ? before.guess : follow(wording, index);
    const guess = before && fresh !== wording.guess && dequal(fresh, before.guess) ? before.guess : fresh;
    answers.set(wording, { index, guess });
    return guess;
  };
  return { lessons, index, guesser };
}
