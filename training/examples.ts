import {
  type EmitFeature,
  type FeatureFamily,
  featureKey,
  headingFeatures,
  isFragment,
  type TokenisedText,
  textFeatures,
  tokeniseWithTerms,
} from '../core/suggest/model/features';
import { damping } from '../core/suggest/model/model';
import { PROFILE_NAMES } from '../core/suggest/profiles';
import { splitPhrases } from '../core/suggest/text/phrases';
import { languageOfText } from '../core/suggest/text/tokenise';
import { type LabelledSentence, type Lexicon, readLabelledLines } from './read-data';

export interface TrainingFeature {
  readonly key: number;
  readonly family: FeatureFamily;
  /** The index of the word that it comes from, or -1. A term of the lexicon is one word. */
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

function collect({ terms }: TokenisedText, extract: (emit: EmitFeature) => void): TrainingFeatures {
  const features = new Map<number, TrainingFeature>();
  extract((family, hash, token) => {
    const key = featureKey(family, hash);
    const word = terms.find(({ from, to }) => from <= token && token < to)?.from ?? token;
    features.set(key, { key, family, word });
  });
  return [...features.values()];
}

/** The first profile counts twice as much as each other one. */
function targetOf({ profiles }: LabelledSentence): number[] {
  return PROFILE_NAMES.map(
    (name) => (name === profiles[0] ? 2 : Number(profiles.includes(name))) / (profiles.length + 1),
  );
}

export function examplesOf(sentences: readonly LabelledSentence[], { book }: Lexicon): TrainingExample[] {
  const headingOf = (text: string, overFragment: boolean): TrainingFeatures => {
    const heading = tokeniseWithTerms(text, book);
    return collect(heading, (emit) => headingFeatures(heading, overFragment, emit));
  };
  const pools = new Map<string, TrainingFeatures[]>();
  for (const { labels, text } of readLabelledLines('headings')) {
    for (const heading of splitPhrases(text)) {
      for (const overFragment of [true, false]) {
        const features = headingOf(heading, overFragment);
        for (const label of labels) {
          const key = `${label} ${languageOfText(text)} ${overFragment}`;
          pools.set(key, [...(pools.get(key) ?? []), features]);
        }
      }
    }
  }
  return sentences.map((sentence) => {
    const { text, section, profiles } = sentence;
    const passage = tokeniseWithTerms(text, book);
    const pool = (label?: string): TrainingFeatures[] =>
      pools.get(`${label} ${languageOfText(text)} ${isFragment(passage)}`) ?? [];
    return {
      features: collect(passage, (emit) => textFeatures(passage, emit)),
      headings: section ? [[headingOf(section, isFragment(passage))]] : [pool(profiles[0]), pool('any'), []],
      scale: damping(passage.tokens.length),
      target: targetOf(sentence),
    };
  });
}
