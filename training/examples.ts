import {
  type Emit,
  type Family,
  featureKey,
  headingFeatures,
  isFragment,
  textFeatures,
} from '../core/suggest/model/features';
import { damping } from '../core/suggest/model/model';
import { type Passage, readPassage } from '../core/suggest/model/passage';
import { PROFILE_NAMES } from '../core/suggest/profiles';
import { languageOfText } from '../core/suggest/text/language-of-text';
import { listed } from '../core/suggest/text/phrases';
import { readBlocks } from './read-blocks';
import type { Lexicon } from './read-lexicon';
import type { Sentence } from './read-sentences';

export interface Feature {
  readonly key: number;
  readonly family: Family;
  /** The index of the word that it comes from, or -1. A term of the lexicon is one word. */
  readonly word: number;
}
type Features = readonly Feature[];

export interface Example {
  readonly features: Features;
  /** Pools of headings to train it under: its own heading, or else likely headings, generic headings and no heading. */
  readonly headings: readonly (readonly Features[])[];
  readonly scale: number;
  /** The probability that the model should give to each profile. */
  readonly target: readonly number[];
}

function collect({ terms }: Passage, extract: (emit: Emit) => void): Features {
  const features = new Map<number, Feature>();
  extract((family, hash, token) => {
    const key = featureKey(family, hash);
    const word = terms.find(({ from, to }) => from <= token && token < to)?.from ?? token;
    features.set(key, { key, family, word });
  });
  return [...features.values()];
}

/** The first profile counts twice as much as each other one. */
function targetOf({ profiles }: Sentence): number[] {
  return PROFILE_NAMES.map(
    (name) => (name === profiles[0] ? 2 : Number(profiles.includes(name))) / (profiles.length + 1),
  );
}

export function examplesOf(sentences: readonly Sentence[], { book }: Lexicon): Example[] {
  const headingOf = (text: string, overFragment: boolean): Features => {
    const heading = readPassage(text, book);
    return collect(heading, (emit) => headingFeatures(heading, overFragment, emit));
  };
  const pools = new Map<string, Features[]>();
  for (const { labels, text } of readBlocks('headings')) {
    for (const heading of listed(text)) {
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
    const passage = readPassage(text, book);
    const pool = (label?: string): Features[] =>
      pools.get(`${label} ${languageOfText(text)} ${isFragment(passage)}`) ?? [];
    return {
      features: collect(passage, (emit) => textFeatures(passage, emit)),
      headings: section ? [[headingOf(section, isFragment(passage))]] : [pool(profiles[0]), pool('any'), []],
      scale: damping(passage.tokens.length),
      target: targetOf(sentence),
    };
  });
}
