import { MAIN_NEEDS, type Needs } from '../../../schemas/needs';
import type { Requirement } from '../../../schemas/requirement';
import { type Wording, wordingOf } from './wording';

/** The needs that a person set on a card. The guesser applies them to similar cards. */
export interface Lesson {
  readonly wording: Wording;
  readonly needs: Needs;
}

const latest = new WeakMap<Wording, Lesson>();

/** What a card teaches, if anything. It stays the same object until the card's words or needs change. */
export function lessonOf(card: Requirement): Lesson | null {
  const { needs, skip } = card;
  if (!needs || skip || MAIN_NEEDS.every((name) => needs[name] === undefined)) return null;
  const wording = wordingOf(card);
  const known = latest.get(wording);
  const lesson = known?.needs === needs ? known : { wording, needs };
  latest.set(wording, lesson);
  return lesson;
}
