import { MAIN_NEEDS, type NeedName } from '../../../schemas/needs';
import type { Guess } from '../guess';
import { OWN_WORD, overlap } from './key-terms';
import type { LessonIndex } from './lesson-index';
import type { Lesson } from './lessons';
import type { Wording } from './wording';

/** The overlap of key terms from which a card follows another, and from which it surely does. */
const ALIKE = 0.4;
const SURELY_ALIKE = 0.6;
/** A size or a rate is one card's own. */
const TAUGHT: readonly NeedName[] = [...MAIN_NEEDS, 'changedBy', 'walks', 'reconnect', 'ai'];

/**
 * A sure guess gives way only to a card on which the guesser made the same call and was corrected, so "health bar" and
 * "boss health" do not follow "health". But whose a thing is, the guesser cannot know if its name is the design's own.
 */
function mayFollow({ guess, terms }: Wording, { needs, wording }: Lesson): boolean {
  const givesWay = (name: 'kind' | 'about'): boolean => {
    const own = guess.needs[name];
    return !own?.sure || own.value === needs[name] || own.value === wording.guess.needs[name]?.value;
  };
  const sharesOwnWord = (): boolean =>
    [...terms].some(([hash, { weight }]) => weight === OWN_WORD && wording.terms.has(hash));
  return givesWay('kind') && (givesWay('about') || sharesOwnWord());
}

/** A lesson that is not has no bearing on the card. */
export function isAlike(card: Wording, { wording }: Lesson): boolean {
  return wording.id !== card.id && overlap(card.terms, wording.terms) >= ALIKE;
}

/** A card's guess in the light of the confirmed card that is most like it. */
export function follow(card: Wording, index: LessonIndex): Guess {
  const { guess, terms } = card;
  let best: { lesson: Lesson; likeness: number } | undefined;
  for (const term of terms.keys()) {
    for (const lesson of index.with(term)) {
      if (lesson.wording.id === card.id) continue;
      const likeness = overlap(terms, lesson.wording.terms);
      if (likeness >= ALIKE && likeness > (best?.likeness ?? 0) && mayFollow(card, lesson)) best = { lesson, likeness };
    }
  }
  return best ? taught(card, best.lesson, best.likeness >= SURELY_ALIKE) : guess;
}

function taught({ guess, terms }: Wording, { needs, wording }: Lesson, isClose: boolean): Guess {
  const isStory = guess.nature === 'vague' || guess.nature === 'other';
  if (!(isClose && needs.kind) && isStory) return guess;
  const sure = isClose || (needs.kind !== undefined && needs.kind === guess.needs.kind?.value);
  const isNews = (name: NeedName): boolean => {
    const own = guess.needs[name];
    return needs[name] !== undefined && (own?.value === needs[name] ? sure && !own?.sure : sure || !own?.sure);
  };
  const news = TAUGHT.filter(isNews);
  if (news.length === 0) return guess;
  // The optional needs that came with a guess go with it, once a whole other answer is taught.
  const isWhole = sure && MAIN_NEEDS.every((name) => needs[name] !== undefined);
  const kept = Object.entries(guess.needs).filter(([name]) => !isWhole || name === 'hz' || name in needs);
  return {
    nature: isStory ? 'requirement' : guess.nature,
    needs: Object.fromEntries([...kept, ...news.map((name) => [name, { value: needs[name], sure }])]),
    cues: [...terms].flatMap(([hash, { quote }]) => (wording.terms.has(hash) ? [quote] : [])),
    follows: wording.id,
  };
}
