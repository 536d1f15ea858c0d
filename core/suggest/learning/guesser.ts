import { dequal } from 'dequal';
import { MAIN_NEEDS, type NeedName, type Needs } from '../../../schemas/needs';
import type { Project } from '../../../schemas/project';
import type { Requirement } from '../../../schemas/requirement';
import { changedItems } from '../../collections';
import { lru, memoize } from '../../memoize';
import { requirementsInOrder } from '../../project/requirements';
import { normalised } from '../../unreal/needs';
import type { Guess } from '../guess';
import type { CardText } from '../guess-needs';
import { type Reading, readingsGiven, rescaled } from '../readings';
import { UNKNOWN_WORD_WEIGHT } from './key-terms';
import { LessonIndex } from './lesson-index';
import { type Lesson, LessonReader } from './lessons';
import { type CardWording, WordingReader, type Wordings } from './wordings';

const reader = new WordingReader();
const lessonReader = new LessonReader();
let lastIndex = LessonIndex.EMPTY;
let lastGuesser: Guesser | undefined;

/**
 * The guesser for a project, which reads each card among its neighbours and learns from the cards that the team has
 * confirmed. The function keeps its identity until a card's words or a confirmed card change, and returns the same object
 * for a card until something that its guess rests on changes.
 */
export const guesserFor = lru(({ requirements, documents }: Project): Guesser => {
  const cards = requirementsInOrder(requirements);
  const wordings = reader.read(cards, documents);
  const index = lastIndex.followedBy(lessonReader.read(cards, wordings));
  lastIndex = index;
  if (lastGuesser?.basis?.index === index && lastGuesser.basis.wordings === wordings) return lastGuesser;
  const guesser = (card: Requirement): Guess =>
    index.isEmpty ? wordings.of(card).guess : guessWithCache(wordings.of(card), index);
  lastGuesser = Object.assign(guesser, { basis: { index, wordings } });
  return lastGuesser;
});

export interface Guesser {
  (requirement: Requirement): Guess;
  /** The lessons and the wordings that it uses, if it belongs to a project. */
  readonly basis?: { readonly index: LessonIndex; readonly wordings: Wordings };
}

/** The lesson that a card follows, and how far their key terms overlap. */
interface Match {
  readonly lesson: Lesson;
  readonly score: number;
}

interface CachedGuess {
  readonly wording: CardWording;
  /** For each of the card's key terms, the lessons that had the term when the guess was made. */
  readonly lessonsByTerm: readonly (readonly Lesson[])[];
  readonly match: Match | undefined;
  readonly guess: Guess;
}

/** A card's words outlive its wording, which is replaced whenever a neighbour is edited. */
const cachedGuesses = new WeakMap<CardText, CachedGuess>();
/** By key term, the ids of the cards that had it when they were guessed. */
const cardIdsByTerm = new Map<number, Set<string>>();

/**
 * The ids of the cards guessed by `asked` that `other` may guess differently. Undefined means that any card may differ.
 */
export function cardsToGuessAgain(asked: Guesser, other: Guesser): Set<string> | undefined {
  if (asked === other) return new Set();
  const [before, after] = [asked.basis, other.basis];
  if (!before || !after || (before.index.isEmpty && !after.index.isEmpty)) return undefined;
  const terms = before.index === after.index ? [] : after.index.termsChangedSince(before.index);
  const reworded = changedItems(before.wordings.inOrder, after.wordings.inOrder).map(({ id }) => id);
  return new Set([...reworded, ...terms.flatMap((term) => [...(cardIdsByTerm.get(term) ?? [])])]);
}

function guessWithCache(wording: CardWording, index: LessonIndex): Guess {
  const lessonsByTerm = wording.terms.all.map(({ hash }) => index.with(hash));
  const before = cachedGuesses.get(wording.words);
  if (!before) indexByTerms(wording);
  const hasRelevantChange = (lessons: readonly Lesson[], at: number): boolean =>
    changedItems(before?.lessonsByTerm[at] ?? [], lessons).some((lesson) => isSimilar(wording, lesson));
  const isMatchKept = before?.wording.isReadLike(wording) && !lessonsByTerm.some(hasRelevantChange);
  const match = isMatchKept ? before?.match : bestMatch(wording, index);
  const fresh = isMatchKept && before?.wording === wording ? before.guess : guessFollowing(wording, match);
  const guess = before && fresh !== wording.guess && dequal(fresh, before.guess) ? before.guess : fresh;
  cachedGuesses.set(wording.words, { wording, lessonsByTerm, match, guess });
  return guess;
}

function indexByTerms({ id, terms }: CardWording): void {
  for (const { hash } of terms.all) if (!cardIdsByTerm.get(hash)?.add(id)) cardIdsByTerm.set(hash, new Set([id]));
}

/** The overlap of key terms at which a card copies a confirmed card's needs, and at which the copy counts as sure. */
const MIN_OVERLAP = 0.4;
const MIN_OVERLAP_TO_BE_SURE = 0.6;
/** Sizes and update rates are specific to one card, so they are not learned. */
const LEARNED_NEEDS: readonly NeedName[] = [...MAIN_NEEDS, 'changedBy', 'walks', 'reconnect', 'ai'];

/**
 * A lesson overrides a sure guess only if it corrected that same guess, so "health bar" and "boss health" do not copy
 * "health". The exception is `about` when both cards share a word outside the lexicon, which the model cannot know.
 */
function mayFollow({ guess, terms }: CardWording, { needs, wording }: Lesson): boolean {
  const canOverride = (name: 'kind' | 'about'): boolean => {
    const own = guess.needs[name];
    return !own?.sure || own.value === needs[name] || own.value === wording.guess.needs[name]?.value;
  };
  const sharesUnknownWord = (): boolean =>
    terms.all.some(({ hash, weight }) => weight === UNKNOWN_WORD_WEIGHT && wording.terms.has(hash));
  return canOverride('kind') && (canOverride('about') || sharesUnknownWord());
}

/** Only a lesson with similar key terms can change a card's guess. */
function isSimilar(card: CardWording, { wording }: Lesson): boolean {
  return wording.id !== card.id && card.terms.overlap(wording.terms) >= MIN_OVERLAP;
}

/** A card's guess, adjusted by the most similar confirmed card. */
export function guessFromLessons(card: CardWording, index: LessonIndex): Guess {
  return guessFollowing(card, bestMatch(card, index));
}

function bestMatch(card: CardWording, index: LessonIndex): Match | undefined {
  const { id, terms } = card;
  let best: Match | undefined;
  for (const { hash } of terms.all) {
    for (const lesson of index.with(hash)) {
      const score = terms.overlap(lesson.wording.terms);
      const isBetter = score >= MIN_OVERLAP && score > (best?.score ?? 0);
      if (isBetter && lesson.wording.id !== id && mayFollow(card, lesson)) best = { lesson, score };
      if (best?.score === 1) return best;
    }
  }
  return best;
}

function guessFollowing(card: CardWording, match: Match | undefined): Guess {
  return match ? applyLesson(card, match.lesson, match.score >= MIN_OVERLAP_TO_BE_SURE) : card.guess;
}

function applyLesson({ guess, terms }: CardWording, { needs, wording }: Lesson, isClose: boolean): Guess {
  const isNotRequirement = guess.nature === 'vague' || guess.nature === 'other';
  if (!(isClose && needs.kind) && isNotRequirement) return guess;
  const sure = isClose || (guess.needs.kind?.sure === true && needs.kind === guess.needs.kind.value);
  const isChanged = (name: NeedName): boolean => {
    const own = guess.needs[name];
    return needs[name] !== undefined && (own?.value === needs[name] ? sure && !own?.sure : sure || !own?.sure);
  };
  const changed = LEARNED_NEEDS.filter(isChanged);
  if (changed.length === 0) return guess;
  // When a lesson surely replaces all the main needs, the optional needs of the old guess are dropped too.
  const replacesAll = sure && MAIN_NEEDS.every((name) => needs[name] !== undefined);
  const kept = Object.entries(guess.needs).filter(([name]) => !replacesAll || name === 'hz' || name in needs);
  return {
    nature: isNotRequirement ? 'requirement' : guess.nature,
    needs: Object.fromEntries([...kept, ...changed.map((name) => [name, { value: needs[name], sure }])]),
    readings: readingsAfter(guess.readings, needs, sure),
    chanceOfRequirement: sure ? 1 : guess.chanceOfRequirement,
    decidesMatch: guess.decidesMatch,
    cues: terms.all.filter(({ hash }) => wording.terms.has(hash)).map(({ quote }) => quote),
    follows: wording.id,
  };
}

/** The cards that follow a lesson share these objects, so that its reading is judged only once. */
const taughtBy = memoize((lesson: Needs): { needs: Needs; whole?: readonly Reading[] } => {
  const needs: Needs = Object.fromEntries(LEARNED_NEEDS.map((name) => [name, lesson[name]]));
  const isWhole = MAIN_NEEDS.every((name) => needs[name] !== undefined);
  return { needs, whole: isWhole ? [{ needs: normalised(needs), chance: 1 }] : undefined };
});

/** A sure lesson settles the needs that it teaches. An unsure one counts for as much as the card's own words. */
function readingsAfter(own: readonly Reading[] = [], lesson: Needs, sure: boolean): readonly Reading[] {
  const { needs, whole } = taughtBy(lesson);
  const taught = whole ?? readingsGiven(own, needs);
  return sure ? taught : rescaled([...taught, ...own]);
}
