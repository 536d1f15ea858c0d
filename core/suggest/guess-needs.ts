import { DEFAULT_GAME } from '../../schemas/game';
import type { NeedName, Needs } from '../../schemas/needs';
import { patched } from '../collections';
import { memoizeBy } from '../memoize';
import { decide } from '../unreal/decision-tree';
import type { Guess, GuessedNeed } from './guess';
import { chancesAmong, type Nearby, type Opinion, opinionOf } from './model/context';
import { MAX_CHARACTERS_READ, type TokenisedText } from './model/features';
import { topicOf } from './model/headings';
import type { Model, Prediction } from './model/model';
import { SHIPPED_CONTEXT, shippedModel } from './model/shipped-model';
import { answerOfProfile, needsOfProfile, PROFILE_NAMES, type Profile } from './profiles';
import { type Reading, rescaled, totalChance } from './readings';
import { splitSentence } from './split-sentence';
import { asStated, type StatedNeeds, statedNeeds } from './stated-needs';
import { isStopWord } from './text/tokenise';

/** An import sets aside what is `other`. Its bar is high, since hiding a real requirement is the worse mistake. */
const MIN_CHANCE_OF_NATURE = { vague: 0.6, other: 0.7 } as const;
/** A part of a sentence counts as a separate requirement at this probability or above. */
const MIN_CHANCE_OF_PART = 0.7;

/** Guesses the needs of a card that stands alone, from its text and its section. */
export function guessNeeds(text: string, section?: string): Guess {
  return new CardText(text, section?.split(' › ')).guessAmong([]);
}

/** What is kept of reading a card. The evidence is large, so only the cues for its likeliest profile are kept. */
interface OwnReading {
  readonly opinion: Opinion;
  readonly concepts: ReadonlySet<string>;
  readonly stated?: StatedNeeds;
  readonly likeliest: number;
  readonly cues: readonly string[];
}

/** A card's text under its headings, the outermost first. It is read once, however many neighbours ask about it. */
export class CardText {
  #own?: OwnReading;

  constructor(
    readonly text: string,
    readonly headings: readonly string[] = [],
  ) {}

  get opinion(): Opinion {
    return this.#read().opinion;
  }

  #read(): OwnReading {
    if (this.#own) return this.#own;
    const model = shippedModel();
    const prediction = model.read(this.text, this.headings);
    const likeliest = prediction.chances.indexOf(Math.max(...prediction.chances));
    this.#own = {
      opinion: opinionOf(prediction, this.headings, topicOf(this.text, this.headings, model)),
      concepts: new Set(prediction.passage.terms.flatMap((term) => model.conceptsOf(term))),
      stated: statedNeeds(this.text),
      likeliest,
      cues: cuesFor(model, prediction, likeliest),
    };
    return this.#own;
  }

  guessAmong(neighbours: readonly Nearby<CardText>[]): Guess {
    const { text, headings } = this;
    const { opinion, concepts, stated, likeliest, cues: ownCues } = this.#read();
    const model = shippedModel();
    const rows = rowsOf(chancesAmong(opinion, neighbours, SHIPPED_CONTEXT), stated);
    const { profile, index, chance, needs } = chooseProfile(rows);
    const cues = index === likeliest ? ownCues : cuesFor(model, model.read(text, headings), index);
    if (cues.length === 0 && (ownCues.length === 0 || neighbours.length === 0))
      return { nature: 'requirement', needs: {}, cues };
    const read = {
      cues,
      chanceOfRequirement: totalChance(rows.filter(({ answer }) => answer)),
      readings: readingsOf(rows, concepts, stated),
      decidesMatch: decidesMatch(concepts),
    };
    if (profile === 'vague' || profile === 'other') {
      return { nature: chance >= MIN_CHANCE_OF_NATURE[profile] ? profile : 'requirement', needs: {}, ...read };
    }
    const nature = isCompound(model, text) ? 'compound' : 'requirement';
    return { nature, needs: { ...needs, ...impliedNeeds(concepts, text, needs, stated) }, ...read };
  }
}

/** A profile that is less likely than this could not tip a judgement, and is dropped to keep judging fast. */
const MIN_CHANCE_OF_READING = 0.01;

function readingsOf(rows: readonly ProfileRow[], concepts: ReadonlySet<string>, stated?: StatedNeeds): Reading[] {
  const requirements = rows.filter(({ answer }) => answer);
  const least = MIN_CHANCE_OF_READING * totalChance(requirements);
  const likely = requirements.filter(({ chance }) => chance >= least);
  const readings = likely.flatMap(({ needs, chance }) => {
    const reading = { needs: refined(needs, concepts, stated), chance };
    if (!needs.reconnect || concepts.has('reconnect')) return reading;
    // Many games let a player's holdings go with their connection, so only the text can say that they must not.
    return [reading.needs, variantOf(reading.needs, { reconnect: undefined })].map((each) => ({
      needs: each,
      chance: chance / 2,
    }));
  });
  return rescaled(readings);
}

/** Cards with the same variant of a profile share one object, so that it is judged once. */
const variantOf = memoizeBy(
  (change: Needs) => Object.entries(change).join(),
  (needs: Needs, change) => patched(needs, change),
);

function decidesMatch(concepts: ReadonlySet<string>): boolean {
  const saysAny = (...names: string[]): boolean => names.some((name) => concepts.has(name));
  const isFlow = saysAny('match', 'phase') && saysAny('begin', 'end');
  const isLength = saysAny('match') && saysAny('clock', 'timeUnit');
  return saysAny('win', 'respawn', 'admit', 'reconnect') || isFlow || isLength;
}

/** Whether the parts of a sentence belong in different classes. "Run and jump" is not worth splitting. */
function isCompound(model: Model, text: string): boolean {
  const parts = splitSentence(text.slice(0, MAX_CHARACTERS_READ));
  if (parts.length < 2) return false;
  const choices = parts.map((part) => chooseProfile(rowsOf(model.read(part).chances)));
  return (
    new Set(choices.flatMap(({ answer, chance }) => (answer && chance >= MIN_CHANCE_OF_PART ? [answer] : []))).size > 1
  );
}

/** A guess is sure at this probability or above. It is tuned on the validation sentences: see docs/guessing.md. */
export const MIN_CHANCE_TO_BE_SURE = 0.82;

const PROFILE_ROWS = PROFILE_NAMES.map((name, index) => ({
  name,
  index,
  needs: needsOfProfile(name),
  answer: answerOfProfile(name),
}));
type ProfileRow = (typeof PROFILE_ROWS)[number] & { readonly chance: number };

/** Each profile with its chance, once the needs that the text states have been applied to it. */
function rowsOf(chances: readonly number[], stated?: StatedNeeds): ProfileRow[] {
  const rows = PROFILE_ROWS.map(({ name, index, needs, answer }) => ({
    name,
    index,
    needs,
    answer,
    chance: chances[index] ?? 0,
  }));
  if (!stated) return rows;
  const readings = rescaled(rows.map((row) => asStated(row, stated)));
  return rows.map((row, index) => {
    const { needs, chance } = readings[index] ?? row;
    return { ...row, needs, chance, answer: decide(needs, DEFAULT_GAME).best };
  });
}

export interface ProfileChoice {
  readonly profile: Profile;
  readonly index: number;
  readonly answer: ProfileRow['answer'];
  /** The chance that the answer is right. */
  readonly chance: number;
  readonly needs: Guess['needs'];
}

/** The likeliest profile of the likeliest class, and how sure each of its needs is. */
function chooseProfile(rows: readonly ProfileRow[]): ProfileChoice {
  const chanceOf = (holds: (row: ProfileRow) => boolean): number =>
    rows.reduce((sum, row) => (holds(row) ? sum + row.chance : sum), 0);
  const byAnswer = new Map<ProfileRow['answer'], number>();
  for (const { answer, chance } of rows) byAnswer.set(answer, (byAnswer.get(answer) ?? 0) + chance);
  const best = rows.reduce((one, other) => {
    const lead = (byAnswer.get(other.answer) ?? 0) - (byAnswer.get(one.answer) ?? 0);
    return (lead || other.chance - one.chance) > 0 ? other : one;
  });
  const chance = byAnswer.get(best.answer) ?? 0;

  // Doubt that would not change the class (is "sprinting drains stamina" a rule or an action?) is not worth a question.
  const enough = chance >= MIN_CHANCE_TO_BE_SURE ? 0.4 : MIN_CHANCE_TO_BE_SURE;
  const guessed = <Name extends NeedName>(name: Name): GuessedNeed<NonNullable<Needs[Name]>> | undefined => {
    const value = best.needs[name];
    if (value === undefined) return undefined;
    return { value, sure: chanceOf(({ needs }) => needs[name] === value) >= enough };
  };
  const needs: Writable<Guess['needs']> = {};
  if (best.answer) {
    needs.kind = guessed('kind');
    needs.about = guessed('about');
    needs.seenBy = guessed('seenBy');
    needs.lasts = guessed('lasts');
    if (best.needs.changedBy) needs.changedBy = guessed('changedBy');
    if (best.needs.reconnect) needs.reconnect = guessed('reconnect');
    if (best.needs.ai) needs.ai = guessed('ai');
  }
  return { profile: best.name, index: best.index, answer: best.answer, chance, needs };
}

type Writable<Thing> = { -readonly [Key in keyof Thing]: Thing[Key] };

const UPDATE_RATE = /(\d{1,4}) ?(?:hz\b|times (?:a|per) second)|每秒(?:同步|更新|发送)?\s?(\d{1,4})\s?次/i;

/** A profile's needs, with what the text's terms add to them. It is the same object if they add nothing. */
function refined(needs: Needs, concepts: ReadonlySet<string>, stated?: StatedNeeds): Needs {
  const says = (concept: string): boolean => concepts.has(concept);
  const { kind, about } = needs;
  if (about === 'player' && kind === 'data' && says('reconnect') && !says('not'))
    return variantOf(needs, { reconnect: true });
  if (about !== 'body') return needs;
  const drives = says('driving') && says('vehicle') && !says('walking');
  const walks = says('walking') && !says('vehicle');
  // Nobody else needs a player's ammo, so finding it hidden from them would be a false alarm.
  const isPrivate = kind === 'data' && says('ammo') && !says('everyone') && !stated?.seenBy;
  if (!drives && !walks && !isPrivate) return needs;
  return variantOf(needs, { ...((drives || walks) && { walks }), ...(isPrivate && { seenBy: 'owner' }) });
}

/** The needs that a text's terms add to its likeliest profile, or override in it. */
function impliedNeeds(
  concepts: ReadonlySet<string>,
  text: string,
  { kind, about }: Guess['needs'],
  stated?: StatedNeeds,
): Guess['needs'] {
  const says = (concept: string): boolean => concepts.has(concept);
  const { walks, reconnect, seenBy } = refined({ kind: kind?.value, about: about?.value }, concepts, stated);
  const mayDrive = about?.value === 'body' && says('driving') && !says('body') && !says('walking');
  const mayReconnect = kind?.value === 'data' && about?.value === 'player' && says('reconnect');
  const [, english, chinese] = (kind?.value === 'data' && UPDATE_RATE.exec(text)) || [];
  const hz = english ?? chinese;
  return {
    ...((mayDrive || walks !== undefined) && { walks: { value: walks ?? false, sure: walks !== undefined } }),
    ...(mayReconnect && { reconnect: { value: true, sure: reconnect === true } }),
    ...(seenBy && about && { seenBy: { value: seenBy, sure: about.sure } }),
    ...(hz && { hz: { value: Number(hz), sure: true } }),
  };
}

const MOST_CUES = 4;
/** A cue has at least this share of the strongest one's weight. */
const MIN_CUE_SHARE = 0.25;

/**
 * The tokens to quote for the one at `at`: its whole term, or else its word. A lone Chinese character is quoted with
 * the next.
 */
function spanAt({ tokens, terms }: TokenisedText, at: number): [from: number, to: number] | undefined {
  const term = terms.find(({ from, to }) => from <= at && at < to);
  if (term && term.to - term.from > 1) return [term.from, term.to];
  const token = tokens[at];
  if (!token || isStopWord(token)) return undefined;
  if (token.type === 'word' || term) return [at, at + 1];
  const next = tokens[at + 1];
  const isFree = next?.type === 'han' && !isStopWord(next) && !terms.some(({ from }) => from === at + 1);
  return isFree ? [at, at + 2] : undefined;
}

function quoteAt(passage: TokenisedText, at: number): string | undefined {
  const span = spanAt(passage, at);
  return span && passage.text.slice(passage.tokens[span[0]]?.start, passage.tokens[span[1] - 1]?.end);
}

/** The words that contributed most to a profile's score, the strongest first. */
function cuesFor(model: Model, { evidence }: Prediction, profile: number): string[] {
  const byToken = new Map<TokenisedText, number[]>();
  for (const each of evidence) {
    if (each.token < 0) continue;
    const sums = byToken.get(each.passage) ?? each.passage.tokens.map(() => 0);
    sums[each.token] = (sums[each.token] ?? 0) + model.support(each, profile);
    byToken.set(each.passage, sums);
  }
  const weights = new Map<string, number>();
  for (const [passage, sums] of byToken) {
    for (const [at, sum] of sums.entries()) {
      const quote = sum > 0 && quoteAt(passage, at);
      if (quote) weights.set(quote, (weights.get(quote) ?? 0) + sum);
    }
  }
  const ranked = [...weights].sort(([, one], [, other]) => other - one).slice(0, MOST_CUES);
  const least = (ranked[0]?.[1] ?? 0) * MIN_CUE_SHARE;
  return ranked.filter(([, weight]) => weight >= least).map(([quote]) => quote);
}
