import { shareOfRequirements } from '../core/suggest/model/context';
import { sigmoid, softmax } from '../core/suggest/model/model';
import { answerOfProfile, needsOfProfile, PROFILE_NAMES } from '../core/suggest/profiles';
import type { ExampleMaker, TrainingExample } from './examples';

const aspectNamesByProfile = PROFILE_NAMES.map((profile) => {
  const { kind, about } = needsOfProfile(profile);
  return [`profile ${profile}`, `class ${answerOfProfile(profile)}`, `kind ${kind}`, `about ${about}`];
});
const aspectNames = [...new Set(aspectNamesByProfile.flat())];

/** The last aspect belongs to no profile. It is fitted to whether a card is a requirement at all. */
export const GATE = aspectNames.length;
const WIDTH = GATE + 1;

/**
 * Each profile's aspects (itself, its class, its `kind` and its `about`). Profiles that share an aspect share its
 * weights.
 */
export const ASPECTS: readonly (readonly number[])[] = aspectNamesByProfile.map((each) =>
  each.map((name) => aspectNames.indexOf(name)),
);

const LEARNING_RATE = 0.8;
/** Keeps the first steps on a rare feature small. */
const INITIAL_SQUARED_GRADIENT = 1;
/** The share of features dropped each time an example is used, so that no sentence is learnt from a single feature. */
const DROPOUT = 0.5;
/** The share of words reduced to their concepts, which simulates words that are not in the training data. */
const UNKNOWN_WORD_RATE = 0.15;
/** Halfway through, all but this many weights are dropped, and training goes on with those that remain. */
const WEIGHTS_KEPT = 130_000;
/** The model is the average of this share of the epochs, the last ones, since dropout makes each of them noisy. */
const SHARE_AVERAGED = 0.375;
/** An aspect with a smaller error is left alone, which spares most of the work. */
const MIN_ERROR = 0.002;

/** A seeded generator, so that the same data gives the same model. */
export function randomNumbers(): () => number {
  let state = 7;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export function shuffled<Item>(items: readonly Item[], random: () => number): Item[] {
  const drawn = items.map((item) => ({ item, order: random() }));
  return drawn.sort((one, other) => one.order - other.order).map(({ item }) => item);
}

/** Fits the weights by AdaGrad. Returns each feature's weight for each aspect. */
export function fit(
  examples: readonly TrainingExample[],
  features: ExampleMaker['features'],
  epochs: number,
): Map<number, Float32Array> {
  const random = randomNumbers();
  const pick = <Item>(items: readonly Item[]): Item | undefined => items[Math.floor(random() * items.length)];
  const table = new WeightTable(Float32Array.from(features, ({ factor }) => factor));
  for (let epoch = 0; epoch < epochs; epoch++) {
    if (epoch === epochs / 2) table.prune();
    for (const example of shuffled(examples, random)) {
      const unknown: boolean[] = [];
      const shown: number[] = [];
      for (const list of [example.features, pick(pick(example.headings) ?? []) ?? []]) {
        for (const { row, word } of list) {
          if (random() < DROPOUT) continue;
          if (word >= 0) unknown[word] ??= random() < UNKNOWN_WORD_RATE;
          if (word < 0 || !unknown[word]) shown.push(row);
        }
      }
      table.learn(shown, example.scale / (1 - DROPOUT), example.target);
    }
    if (epoch >= epochs * (1 - SHARE_AVERAGED)) table.addToAverage();
  }
  return new Map(features.flatMap(({ key }, row) => (table.isEmpty(row) ? [] : [[key, table.rowAt(row)]])));
}

/** A row of weights for each feature, with the factor of its family already applied. */
class WeightTable {
  readonly #weights: Float32Array;
  readonly #average: Float32Array;
  #averaged = 0;
  readonly #squaredGradients: Float32Array;
  readonly #updates: Uint32Array;
  readonly #scores = new Float64Array(WIDTH);
  readonly #errors = new Float64Array(WIDTH);
  /** For each row, the aspects that pruning left it. */
  #kept?: number[][];

  constructor(private readonly factors: Float32Array) {
    this.#weights = new Float32Array(factors.length * WIDTH);
    this.#average = new Float32Array(factors.length * WIDTH);
    this.#squaredGradients = new Float32Array(factors.length).fill(INITIAL_SQUARED_GRADIENT);
    this.#updates = new Uint32Array(factors.length);
  }

  rowAt(row: number): Float32Array {
    return this.#average.subarray(row * WIDTH, (row + 1) * WIDTH);
  }

  addToAverage(): void {
    const average = this.#average;
    const share = 1 / ++this.#averaged;
    for (let at = 0; at < average.length; at++)
      average[at] = (average[at] ?? 0) * (1 - share) + (this.#weights[at] ?? 0) * share;
  }

  isEmpty(row: number): boolean {
    return this.#kept?.[row]?.length === 0;
  }

  /** A small weight is worth keeping on a common feature, and only a large one on a rare feature. */
  prune(): void {
    const weights = this.#weights;
    const commonness = Float32Array.from(this.#updates, (updates) => updates ** 0.2);
    const importances = weights.map((weight, at) => Math.abs(weight) * (commonness[Math.floor(at / WIDTH)] ?? 0));
    const least =
      importances
        .filter((each) => each > 0.02)
        .sort()
        .at(-WEIGHTS_KEPT) ?? 0.02;
    const kept = Array.from(this.factors, (): number[] => []);
    for (let at = 0; at < weights.length; at++) {
      if ((importances[at] ?? 0) < least) weights[at] = 0;
      else kept[Math.floor(at / WIDTH)]?.push(at % WIDTH);
    }
    this.#kept = kept;
  }

  learn(rows: readonly number[], scale: number, target: readonly number[]): void {
    const weights = this.#weights;
    const scores = this.#scores.fill(0);
    const errors = this.#errors.fill(0);
    for (const row of rows) {
      const start = row * WIDTH;
      const kept = this.#kept?.[row];
      if (kept) for (const at of kept) scores[at] = (scores[at] ?? 0) + (weights[start + at] ?? 0);
      else for (let at = 0; at < WIDTH; at++) scores[at] = (scores[at] ?? 0) + (weights[start + at] ?? 0);
    }
    const chances = softmax(ASPECTS.map((aspects) => scale * aspects.reduce((sum, at) => sum + (scores[at] ?? 0), 0)));
    ASPECTS.forEach((aspects, profile) => {
      const error = scale * ((chances[profile] ?? 0) - (target[profile] ?? 0));
      for (const at of aspects) errors[at] = (errors[at] ?? 0) + error;
    });
    errors[GATE] = 2 * scale * (sigmoid(scale * (scores[GATE] ?? 0)) - shareOfRequirements(target));
    const wrong: number[] = [];
    let size = 0;
    for (let at = 0; at < WIDTH; at++) {
      size += (errors[at] ?? 0) ** 2;
      if (Math.abs(errors[at] ?? 0) > MIN_ERROR) wrong.push(at);
    }
    for (const row of rows) {
      const squared = (this.#squaredGradients[row] ?? 0) + size;
      this.#squaredGradients[row] = squared;
      this.#updates[row] = (this.#updates[row] ?? 0) + 1;
      const step = (LEARNING_RATE * (this.factors[row] ?? 0) ** 2) / Math.sqrt(squared);
      const start = row * WIDTH;
      for (const at of this.#kept?.[row] ?? wrong)
        weights[start + at] = (weights[start + at] ?? 0) - step * (errors[at] ?? 0);
    }
  }
}
