import { MAIN_NEEDS, type NeedName } from '../../../schemas/needs';
import type { Guess } from '../guess';
import { OWN_WORD, overlap } from './key-terms';
import type { LessonIndex } from './lesson-index';
import type { Lesson } from './lessons';
import type { Wording } from './wording';

/** The overlap of key terms at which a card copies a confirmed card's needs, and at which the copy counts as sure. */
const ALIKE = 0.4;
const SURELY_ALIKE = 0.6;
/** Sizes and update rates are specific to one card, so they are not learned. */
const TAUGHT: readonly NeedName[] = [...MAIN_NEEDS, 'changedBy', 'walks', 'reconnect', 'ai'];

/**
 * A lesson overrides a sure guess only if it corrected that same guess, so "health bar" and "boss health" do not copy
 * "health". The exception is `about` when both cards share a word outside the lexicon, which the model cannot know.
 */
function mayFollow({ guess, terms }: Wording, { needs, wording }: Lesson): boolean {
  const canOverride = (name: 'kind' | 'about'): boolean => {
    const own = guess.needs[name];
    return !own?.sure || own.value === needs[name] || own.value === wording.guess.needs[name]?.value;
  };
  const sharesUnknownWord = (): boolean =>
    [...terms].some(([hash, { weight }]) => weight === OWN_WORD && wording.terms.has(hash));
  return canOverride('kind') && (canOverride('about') || sharesUnknownWord());
}

/** Only a lesson with similar key terms can change a card's guess. */
export function isAlike(card: Wording, { wording }: Lesson): boolean {
  return wording.id !== card.id && overlap(card.terms, wording.terms) >= ALIKE;
}

/** A card's guess, adjusted by the most similar confirmed card. */
export function follow(card: Wording, index: LessonIndex): Guess {
  const { guess, terms } = card;
  let best: { lesson: Lesson; score: number } | undefined;
  for (const term of terms.keys()) {
    for (const lesson of index.with(term)) {
      if (lesson.wording.id === card.id) continue;
      const score = overlap(terms, lesson.wording.terms);
      if (score >= ALIKE && score > (best?.score ?? 0) && mayFollow(card, lesson)) best = { lesson, score };
    }
  }
  return best ? taught(card, best.lesson, best.score >= SURELY_ALIKE) : guess;
}

function taught({ guess, terms }: Wording, { needs, wording }: Lesson, isClose: boolean): Guess {
  const isNotRequirement = guess.nature === 'vague' || guess.nature === 'other';
  if (!(isClose && needs.kind) && isNotRequirement) return guess;
  const sure = isClose || (needs.kind !== undefined && needs.kind === guess.needs.kind?.value);
  const isChanged = (name: NeedName): boolean => {
    const own = guess.needs[name];
    return needs[name] !== undefined && (own?.value === needs[name] ? sure && !own?.sure : sure || !own?.sure);
  };
  const changed = TAUGHT.filter(isChanged);
  if (changed.length === 0) return guess;
  // When a lesson surely replaces all the main needs, the optional needs of the old guess are dropped too.
  const replacesAll = sure && MAIN_NEEDS.every((name) => needs[name] !== undefined);
  const kept = Object.entries(guess.needs).filter(([name]) => !replacesAll || name === 'hz' || name in needs);
  return {
    nature: isNotRequirement ? 'requirement' : guess.nature,
    needs: Object.fromEntries([...kept, ...changed.map((name) => [name, { value: needs[name], sure }])]),
    cues: [...terms].flatMap(([hash, { quote }]) => (wording.terms.has(hash) ? [quote] : [])),
    follows: wording.id,
  };
}
