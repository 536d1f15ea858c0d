import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { cachedLately } from '../cached-lately';
import { picking } from '../map-again';
import { requirementsInOrder } from '../project/requirements-in-order';
import { type Guesser, guesserWith } from './learning/guesser';
import { LessonIndex } from './learning/lesson-index';
import { lessonOf } from './learning/lessons';

const lessonsIn = picking(lessonOf);
let lastIndex = LessonIndex.EMPTY;

const indexOf = cachedLately((cards: readonly Requirement[]): LessonIndex => {
  lastIndex = lastIndex.followedBy(lessonsIn(cards));
  return lastIndex;
});

/**
 * The guesser for a project, which learns from the cards that the team has confirmed. The function keeps its identity
 * until a confirmed card changes, and returns the same object for a card until that card's guess changes.
 */
export function guesserFor(project: Project): Guesser {
  return guesserWith(indexOf(requirementsInOrder(project.requirements)));
}
