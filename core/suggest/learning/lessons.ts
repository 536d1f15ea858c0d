import { MAIN_NEEDS, type Needs } from '../../../schemas/needs';
import type { Requirement } from '../../../schemas/requirement';
import type { CardText } from '../guess-needs';
import type { CardWording, Wordings } from './wordings';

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

/** Lists the lessons of one project after another, without looking at the cards that are as they were. */
export class LessonReader {
  #cards: readonly Requirement[] = [];
  #wordings: readonly CardWording[] = [];
  #taught: readonly (Lesson | undefined)[] = [];

  read(cards: readonly Requirement[], wordings: Wordings): Lesson[] {
    const { inOrder } = wordings;
    this.#taught = cards.map((card, at) => {
      if (Object.is(card, this.#cards[at]) && Object.is(inOrder[at], this.#wordings[at])) return this.#taught[at];
      return teaches(card) ? lessonOf(wordings.of(card), card.needs) : undefined;
    });
    this.#cards = cards;
    this.#wordings = inOrder;
    return this.#taught.filter((lesson) => lesson !== undefined);
  }
}
