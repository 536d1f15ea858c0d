import {
  type EmitFeature,
  FEATURE_FAMILIES,
  type FeatureFamily,
  familiesOfNearest,
  featureKey,
  headingFeatures,
  type TokenisedText,
  textFeatures,
  tokeniseWithTerms,
} from '../core/suggest/model/features';
import { damping, nearestAndOuter } from '../core/suggest/model/model';
import { PROFILE_NAMES, type Profile } from '../core/suggest/profiles';
import { splitPhrases } from '../core/suggest/text/phrases';
import { languageOfText } from '../core/suggest/text/tokenise';
import { type LabelledCard, type LabelledSentence, type Lexicon, readLabelledLines } from './read-data';

export interface TrainingFeature {
  /** Its index in the list of all features. */
  readonly row: number;
  /** The index of the word whose spelling it rests on, or -1. A term of the lexicon is one word. */
  readonly word: number;
}
type TrainingFeatures = readonly TrainingFeature[];

export interface TrainingExample {
  readonly features: TrainingFeatures;
  /** Pools of headings to train it under: its own heading, or else likely headings, generic headings and no heading. */
  readonly headings: readonly (readonly TrainingFeatures[])[];
  readonly scale: number;
  /** The probability that the model should give to each profile. */
  readonly target: readonly number[];
}

const SPELLING_FAMILIES: ReadonlySet<FeatureFamily> = new Set([
  'word',
  'character',
  'inflection',
  'neighbours',
  'term',
  'edge',
]);

/** The first profile counts twice as much as each other one. */
export function targetOf(profiles: readonly Profile[]): number[] {
  return PROFILE_NAMES.map(
    (name) => (name === profiles[0] ? 2 : Number(profiles.includes(name))) / (profiles.length + 1),
  );
}

/** Turns labelled text into examples, and numbers the features that it meets. */
export class ExampleMaker {
  readonly features: { readonly key: number; readonly factor: number }[] = [];
  readonly #rows = new Map<number, number>();
  readonly #pools = new Map<string, TrainingFeatures[]>();
  readonly #headings = readLabelledLines('headings');

  constructor(private readonly lexicon: Lexicon) {}

  ofSentence({ text, section, profiles }: LabelledSentence): TrainingExample {
    const example = this.ofCard({ text, headings: section ? [section] : [], profiles });
    if (section) return example;
    const families = familiesOfNearest(tokeniseWithTerms(text, this.lexicon.book));
    const pools = [profiles[0] ?? 'any', 'any'].map((label) => this.#pool(label, languageOfText(text), families));
    return { ...example, headings: [...pools, []] };
  }

  ofCard({ text, headings, profiles }: LabelledCard): TrainingExample {
    const passage = tokeniseWithTerms(text, this.lexicon.book);
    const { nearest, outer } = nearestAndOuter(headings);
    return {
      features: this.#collect(passage, (emit) => textFeatures(passage, emit)),
      headings: [
        [[...this.#ofHeading(nearest, familiesOfNearest(passage)), ...this.#ofHeading(outer, ['outerHeading'])]],
      ],
      scale: damping(passage.tokens.length),
      target: targetOf(profiles),
    };
  }

  #pool(label: string, language: string, families: readonly FeatureFamily[]): TrainingFeatures[] {
    const key = `${label} ${language} ${families}`;
    const pool =
      this.#pools.get(key) ??
      this.#headings
        .filter(({ labels, text }) => labels.includes(label) && languageOfText(text) === language)
        .flatMap(({ text }) => splitPhrases(text))
        .map((heading) => this.#ofHeading(heading, families));
    this.#pools.set(key, pool);
    return pool;
  }

  #ofHeading(text: string, families: readonly FeatureFamily[]): TrainingFeatures {
    const heading = tokeniseWithTerms(text, this.lexicon.book);
    return this.#collect(heading, (emit) => headingFeatures(heading, families, emit));
  }

  #collect({ terms }: TokenisedText, extract: (emit: EmitFeature) => void): TrainingFeatures {
    const found = new Map<number, TrainingFeature>();
    extract((family, hash, token) => {
      const key = featureKey(family, hash);
      const row = this.#rows.get(key) ?? this.features.push({ key, factor: FEATURE_FAMILIES[family] }) - 1;
      this.#rows.set(key, row);
      const word = terms.find(({ from, to }) => from <= token && token < to)?.from ?? token;
      found.set(row, { row, word: SPELLING_FAMILIES.has(family) ? word : -1 });
    });
    return [...found.values()];
  }
}
