import { changedItems, changedRange } from '../../collections';
import type { Lesson } from './lessons';

/** Bounds the work for a card, however many confirmed cards share its terms. */
const MOST_PER_TERM = 8;
/** When more lessons than this are added or removed, rebuilding the index is faster than updating it. */
const MOST_TO_UPDATE = 16;

const NONE: readonly Lesson[] = [];

/** A project's lessons in card order, and for each key term the first few lessons that have it. */
export class LessonIndex {
  static readonly EMPTY = new LessonIndex(NONE, new Map());

  private constructor(
    private readonly lessons: readonly Lesson[],
    private readonly byTerm: ReadonlyMap<number, readonly Lesson[]>,
  ) {}

  get isEmpty(): boolean {
    return this.byTerm.size === 0;
  }

  with(term: number): readonly Lesson[] {
    return this.byTerm.get(term) ?? NONE;
  }

  /** An index of the given lessons. Returns this same object if they have not changed. */
  followedBy(lessons: readonly Lesson[]): LessonIndex {
    const { removed, added } = changedRange(this.lessons, lessons);
    if (removed.length + added.length === 0) return this;
    if (removed.length + added.length > MOST_TO_UPDATE) return new LessonIndex(lessons, indexByTerm(lessons));
    const byTerm = new Map(this.byTerm);
    for (const term of new Set(
      [...removed, ...added].flatMap(({ wording }) => wording.terms.all.map(({ hash }) => hash)),
    )) {
      const kept = this.with(term).filter((lesson) => !removed.includes(lesson));
      const hasVacancy = this.with(term).length === MOST_PER_TERM && kept.length < MOST_PER_TERM;
      const inOrder = (one: Lesson, other: Lesson): number => lessons.indexOf(one) - lessons.indexOf(other);
      const first = firstWith(term, hasVacancy ? lessons : [...kept, ...added].sort(inOrder));
      if (first.length > 0) byTerm.set(term, first);
      else byTerm.delete(term);
    }
    return new LessonIndex(lessons, byTerm);
  }

  termsChangedSince(earlier: LessonIndex): number[] {
    const changed = [...earlier.byTerm.keys()].filter((term) => !this.byTerm.has(term));
    for (const [term, lessons] of this.byTerm) {
      if (changedItems(earlier.with(term), lessons).length > 0) changed.push(term);
    }
    return changed;
  }
}

function firstWith(term: number, lessons: readonly Lesson[]): Lesson[] {
  const first: Lesson[] = [];
  for (const lesson of lessons) if (lesson.wording.terms.has(term) && first.push(lesson) === MOST_PER_TERM) break;
  return first;
}

function indexByTerm(lessons: readonly Lesson[]): Map<number, Lesson[]> {
  const byTerm = new Map<number, Lesson[]>();
  for (const lesson of lessons) {
    for (const { hash: term } of lesson.wording.terms.all) {
      const others = byTerm.get(term);
      if (!others) byTerm.set(term, [lesson]);
      else if (others.length < MOST_PER_TERM) others.push(lesson);
    }
  }
  return byTerm;
}
