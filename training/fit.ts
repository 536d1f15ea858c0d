import { FEATURE_FAMILIES, type FeatureFamily } from '../core/suggest/model/features';
import { softmax } from '../core/suggest/model/model';
import { answerOfProfile, needsOfProfile, PROFILE_NAMES } from '../core/suggest/profiles';
import type { TrainingExample, TrainingFeature } from './examples';

const aspectNamesByProfile = PROFILE_NAMES.map((profile) => {
  const { kind, about } = needsOfProfile(profile);
  return [`profile ${profile}`, `class ${answerOfProfile(profile)}`, `kind ${kind}`, `about ${about}`];
});
const aspectNames = [...new Set(aspectNamesByProfile.flat())];

const ASPECT_COUNT = aspectNames.length;

/**
 * Each profile's aspects (itself, its class, its `kind` and its `about`). Profiles that share an aspect share its
 * weights.
 */
export const ASPECTS: readonly (readonly number[])[] = aspectNamesByProfile.map((each) =>
  each.map((name) => aspectNames.indexOf(name)),
);

const EPOCHS = 40;
const LEARNING_RATE = 0.8;
/** Keeps the first steps on a rare feature small. */
const INITIAL_SQUARED_GRADIENT = 1;
/** The share of features dropped each time an example is used, so that no sentence is learnt from a single feature. */
const DROPOUT = 0.5;
/** The share of words reduced to their concepts, which simulates words that are not in the training data. */
const UNKNOWN_WORD_RATE = 0.15;
const SPELLING_FAMILIES: ReadonlySet<FeatureFamily> = new Set([
  'word',
  'character',
  'inflection',
  'neighbours',
  'term',
  'edge',
]);
/** Halfway through, all but this many weights are dropped, and training goes on with those that remain. */
const WEIGHTS_KEPT = 90_000;

interface FeatureWeights {
  readonly factor: number;
  readonly weights: Float64Array;
  /** The aspects whose weights have not been pruned. */
  aspects: readonly number[];
  squaredGradients: number;
  updates: number;
}

/** A seeded generator, so that the same data gives the same model. */
function randomNumbers(): () => number {
  let state = 7;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Fits the weights by AdaGrad. Returns each feature's weight for each aspect. */
export function fit(examples: readonly TrainingExample[]): Map<number, Float64Array> {
  const random = randomNumbers();
  const pick = <Item>(items: readonly Item[]): Item | undefined => items[Math.floor(random() * items.length)];
  const aspects = Array.from({ length: ASPECT_COUNT }, (_, aspect) => aspect);
  const rows = new Map<number, FeatureWeights>();
  const rowOf = ({ key, family }: TrainingFeature): FeatureWeights => {
    const known = rows.get(key);
    if (known) return known;
    const weights = new Float64Array(ASPECT_COUNT);
    const row = {
      factor: FEATURE_FAMILIES[family],
      weights,
      aspects,
      squaredGradients: INITIAL_SQUARED_GRADIENT,
      updates: 0,
    };
    rows.set(key, row);
    return row;
  };
  const queue = examples.map((example) => ({ example, order: 0 }));
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    if (epoch === EPOCHS / 2) prune([...rows.values()]);
    for (const each of queue) each.order = random();
    queue.sort((one, other) => one.order - other.order);
    for (const { example } of queue) {
      const unknown: boolean[] = [];
      const isUnknown = ({ family, word }: TrainingFeature): boolean => {
        if (!SPELLING_FAMILIES.has(family)) return false;
        unknown[word] ??= random() < UNKNOWN_WORD_RATE;
        return unknown[word];
      };
      const features = [...example.features, ...(pick(pick(example.headings) ?? []) ?? [])];
      const shown = features.filter((feature) => random() >= DROPOUT && !isUnknown(feature));
      learn(shown.map(rowOf), example.scale / (1 - DROPOUT), example.target);
    }
  }
  return new Map([...rows].map(([key, { factor, weights }]) => [key, weights.map((weight) => weight * factor)]));
}

/** A small weight is worth keeping on a common feature, and only a large one on a rare feature. */
function prune(rows: readonly FeatureWeights[]): void {
  const importanceOf = ({ factor, updates }: FeatureWeights, weight: number): number =>
    Math.abs(weight) * factor * updates ** 0.2;
  const importances = Float64Array.from(
    rows.flatMap((row) => [...row.weights].map((weight) => importanceOf(row, weight))),
  ).sort();
  const least = importances.at(-WEIGHTS_KEPT) ?? 0;
  for (const row of rows) {
    row.weights.set(row.weights.map((weight) => (importanceOf(row, weight) < least ? 0 : weight)));
    row.aspects = row.aspects.filter((aspect) => row.weights[aspect] !== 0);
  }
}

function learn(rows: readonly FeatureWeights[], scale: number, target: readonly number[]): void {
  const scores = new Float64Array(ASPECT_COUNT);
  for (const { weights, factor, aspects } of rows) {
    for (const at of aspects) scores[at] = (scores[at] ?? 0) + (weights[at] ?? 0) * factor;
  }
  const chances = softmax(ASPECTS.map((aspects) => scale * aspects.reduce((sum, at) => sum + (scores[at] ?? 0), 0)));
  const errors = new Float64Array(ASPECT_COUNT);
  for (const [profile, aspects] of ASPECTS.entries()) {
    const error = scale * ((chances[profile] ?? 0) - (target[profile] ?? 0));
    for (const at of aspects) errors[at] = (errors[at] ?? 0) + error;
  }
  const size = errors.reduce((sum, error) => sum + error * error, 0);
  for (const row of rows) {
    row.squaredGradients += size;
    row.updates++;
    const step = (LEARNING_RATE * row.factor) / Math.sqrt(row.squaredGradients);
    for (const at of row.aspects) row.weights[at] = (row.weights[at] ?? 0) - step * (errors[at] ?? 0);
  }
}
