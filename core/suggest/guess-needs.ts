import type { Needs } from '../../schemas/needs';
import { patched } from '../collections';
import { memoizeBy } from '../memoize';
import { cuesFor, hasCues } from './cues';
import type { Guess } from './guess';
import { chancesAmong, type Nearby, type Opinion, opinionOf } from './model/context';
import { MAX_CHARACTERS_READ } from './model/features';
import { topicOf } from './model/headings';
import type { Model } from './model/model';
import { SHIPPED_CONTEXT, shippedModel } from './model/shipped-model';
import { ProfileChances } from './profile-chances';
import { type Reading, rescaled } from './readings';
import { splitSentence } from './split-sentence';
import { type StatedNeeds, statedNeeds } from './stated-needs';

/** An import sets aside what is `other`. Its bar is high, since hiding a real requirement is the worse mistake. */
const MIN_CHANCE_OF_NATURE = { vague: 0.6, other: 0.7 } as const;
/** A part of a sentence counts as a separate requirement at this probability or above. */
const MIN_CHANCE_OF_PART = 0.7;

/** Guesses the needs of a card that stands alone, from its text and its section. */
export function guessNeeds(text: string, section?: string): Guess {
  return new CardText(text, section?.split(' › ')).guessAmong([]);
}

/** What is kept of reading a card. The evidence is large, so the card is read again if its cues are asked for. */
interface OwnReading {
  readonly opinion: Opinion;
  readonly concepts: Concepts;
  readonly likeliest: number;
  /** Some word speaks for its likeliest profile. */
  readonly hasCues: boolean;
}

/** The names of the concepts that a text mentions. */
type Concepts = readonly string[];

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
    const concepts: string[] = [];
    for (const term of prediction.passage.terms) concepts.push(...model.conceptsOf(term));
    this.#own = {
      opinion: opinionOf(prediction, this.headings, topicOf(this.text, this.headings, model)),
      concepts,
      likeliest,
      hasCues: hasCues(model, prediction, likeliest),
    };
    return this.#own;
  }

  guessAmong(neighbours: readonly Nearby<CardText>[]): Guess {
    const { text, headings } = this;
    const { opinion, concepts, likeliest, hasCues: hasOwnCues } = this.#read();
    const model = shippedModel();
    const stated = statedNeeds(text);
    const chances = new ProfileChances(chancesAmong(opinion, neighbours, SHIPPED_CONTEXT), stated);
    const { profile, index, chance, needs } = chances.choose();
    const isUnderstood =
      (hasOwnCues && (index === likeliest || neighbours.length > 0)) ||
      (index !== likeliest && hasCues(model, model.read(text, headings), index));
    if (!isUnderstood) return { nature: 'requirement', needs: {}, cues: [] };

    const isRequirement = profile !== 'vague' && profile !== 'other';
    const otherNature = !isRequirement && chance >= MIN_CHANCE_OF_NATURE[profile] ? profile : 'requirement';
    let cues: readonly string[] | undefined;
    return {
      nature: isRequirement && isCompound(model, text) ? 'compound' : otherNature,
      needs: isRequirement ? Object.assign(needs, impliedNeeds(concepts, text, needs, stated)) : {},
      chanceOfRequirement: chances.ofRequirement,
      readings: readingsOf(chances, concepts, stated),
      decidesMatch: decidesMatch(concepts),
      get cues() {
        cues ??= cuesFor(model, model.read(text, headings), index);
        return cues;
      },
    };
  }
}

/** A profile that is less likely than this could not tip a judgement, and is dropped to keep judging fast. */
const MIN_CHANCE_OF_READING = 0.01;

function readingsOf(chances: ProfileChances, concepts: Concepts, stated?: StatedNeeds): Reading[] {
  const readings: Reading[] = [];
  for (const { needs: plain, chance } of chances.requirementsFrom(MIN_CHANCE_OF_READING * chances.ofRequirement)) {
    const needs = refined(plain, concepts, stated);
    // Many games let a player's holdings go with their connection, so only the text can say that they must not.
    if (plain.reconnect && !concepts.includes('reconnect')) {
      const unkept = variantOf(needs, { reconnect: undefined });
      readings.push({ needs, chance: chance / 2 }, { needs: unkept, chance: chance / 2 });
    } else readings.push({ needs, chance });
  }
  return rescaled(readings);
}

/** Cards with the same variant of a profile share one object, so that it is judged once. */
const variantOf = memoizeBy(
  (change: Needs) => Object.entries(change).join(),
  (needs: Needs, change) => patched(needs, change),
);

function decidesMatch(concepts: Concepts): boolean {
  const saysAny = (...names: string[]): boolean => names.some((name) => concepts.includes(name));
  const isFlow = saysAny('match', 'phase') && saysAny('begin', 'end');
  const isLength = saysAny('match') && saysAny('clock', 'timeUnit');
  return saysAny('win', 'respawn', 'admit', 'reconnect') || isFlow || isLength;
}

/** Whether the parts of a sentence belong in different classes. "Run and jump" is not worth splitting. */
function isCompound(model: Model, text: string): boolean {
  const parts = splitSentence(text.slice(0, MAX_CHARACTERS_READ));
  if (parts.length < 2) return false;
  const choices = parts.map((part) => new ProfileChances(model.read(part).chances).choose());
  return (
    new Set(choices.flatMap(({ answer, chance }) => (answer && chance >= MIN_CHANCE_OF_PART ? [answer] : []))).size > 1
  );
}

const UPDATE_RATE = /(\d{1,4}) ?(?:hz\b|times (?:a|per) second)|每秒(?:同步|更新|发送)?\s?(\d{1,4})\s?次/i;

/** A profile's needs, with what the text's terms add to them. It is the same object if they add nothing. */
function refined(needs: Needs, concepts: Concepts, stated?: StatedNeeds): Needs {
  const says = (concept: string): boolean => concepts.includes(concept);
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
  concepts: Concepts,
  text: string,
  { kind, about }: Guess['needs'],
  stated?: StatedNeeds,
): Guess['needs'] {
  const says = (concept: string): boolean => concepts.includes(concept);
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
