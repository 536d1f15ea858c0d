import { MAIN_NEEDS, type Needs } from '../../../schemas/needs';
import type { Requirement } from '../../../schemas/requirement';
import type { CardWording } from './wordings';

/** The needs that a person set on a card. The guesser applies them to similar cards. */
export interface Lesson {
  readonly wording: CardWording;
  readonly needs: Needs;
}

const latestLessons = new WeakMap<CardWording, Lesson>();

export function teaches({ needs, skip }: Requirement): boolean {
  return !skip && MAIN_NEEDS.some((name) => needs?.[name] !== undefined);
}

/** What a card teaches. It stays the same object until the card's wording or needs change. */
export function lessonOf(wording: CardWording, needs: Needs = {}): Lesson {
  const known = latestLessons.get(wording);
  if (known?.needs === needs) return known;
  const lesson = { wording, needs };
  latestLessons.set(wording, lesson);
  return lesson;
}
