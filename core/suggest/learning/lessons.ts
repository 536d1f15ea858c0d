import { MAIN_NEEDS, type Needs } from '../../../schemas/needs';
import type { Project } from '../../../schemas/project';
import { type Wording, wordingOf } from './wording';

/** What a person said about a card. */
export interface Lesson {
  readonly wording: Wording;
  readonly needs: Needs;
}

/** The lessons that have each key term. */
export type LessonIndex = ReadonlyMap<number, readonly Lesson[]>;

/** Bounds the work for a card, however many confirmed cards share its terms. */
const MOST_PER_TERM = 8;

const latest = new WeakMap<Wording, Lesson>();

/** In the project's order. A lesson stays the same object until its card's words or needs change. */
export function lessonsOf({ requirements }: Project): Lesson[] {
  const lessons: Lesson[] = [];
  for (const card of requirements.values()) {
    const { needs, skip } = card;
    if (!needs || skip || MAIN_NEEDS.every((name) => needs[name] === undefined)) continue;
    const wording = wordingOf(card);
    let lesson = latest.get(wording);
    if (lesson?.needs !== needs) {
      lesson = { wording, needs };
      latest.set(wording, lesson);
    }
    lessons.push(lesson);
  }
  return lessons;
}

export function indexLessons(lessons: readonly Lesson[]): LessonIndex {
  const index = new Map<number, Lesson[]>();
  for (const lesson of lessons) {
    for (const term of lesson.wording.terms.keys()) {
      const others = index.get(term);
      if (!others) index.set(term, [lesson]);
      else if (others.length < MOST_PER_TERM) others.push(lesson);
    }
  }
  return index;
}

export function areSameLessons(one: readonly Lesson[] = [], other: readonly Lesson[] = []): boolean {
  return one.length === other.length && one.every((lesson, at) => lesson === other[at]);
}
