import { MAIN_NEEDS, type Needs } from '../../../schemas/needs';
import type { Requirement } from '../../../schemas/requirement';
import type { CardText } from '../guess-needs';
import type { CardWording } from './wordings';

/** The needs that a person set on a card. The guesser applies them to similar cards. */
export interface Lesson {
  readonly wording: CardWording;
  readonly needs: Needs;
}

const latestLessons = new WeakMap<CardText, Lesson>();

export function teaches({ needs, skip }: Requirement): boolean {
  return !skip && MAIN_NEEDS.some((name) => needs?.[name] !== undefined);
}

/** What a card teaches. It stays the same object through an edit of a neighbour, unless that changes how it is read. */
export function lessonOf(wording: CardWording, needs: Needs = {}): Lesson {
  const known = latestLessons.get(wording.words);
  if (known?.needs === needs && known.wording.isReadLike(wording)) return known;
  const lesson = { wording, needs };
  latestLessons.set(wording.words, lesson);
  return lesson;
}
