import { softmax } from '../core/suggest/model/model';
import { ASPECT_COUNT, ASPECTS } from './aspects';
import type { Example } from './examples';

const P = (name: string, value: number): number => Number(process.env[name] ?? value);
const EPOCHS = P('EPOCHS', 24);
const RATE = P('RATE', 1.2);
/** The share of features hidden at each showing, so that no sentence is learnt by one word. */
const DROPOUT = P('DROPOUT', 0.5);
/** Pulls each weight toward zero; most get there, which keeps the model small. */
const SHRINK = P('SHRINK', 0.0005);
/** Keeps the first steps on a rare feature small. */
const CAUTION = P('CAUTION', 1);

interface Row {
  readonly loudness: number;
  readonly weights: Float64Array;
  squares: number;
}

/** A seeded generator, so that the same data gives the same model. */
function randomNumbers(): () => number {
  let state = 7;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Fits the weights by AdaGrad. Gives, by feature, what it adds to each aspect. */
export function fit(examples: readonly Example[]): Map<number, Float64Array> {
  const random = randomNumbers();
  const pick = <Item>(items: readonly Item[]): Item | undefined => items[Math.floor(random() * items.length)];
  const rows = new Map<number, Row>();
  const rowOf = ([key, loudness]: [number, number]): Row => {
    const row = rows.get(key) ?? { loudness, weights: new Float64Array(ASPECT_COUNT), squares: CAUTION };
    rows.set(key, row);
    return row;
  };
  const prepared = examples.map((example) => ({ example, own: [...example.features].map(rowOf), order: 0 }));
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const each of prepared) each.order = random();
    prepared.sort((one, other) => one.order - other.order);
    for (const { example, own } of prepared) {
      const heading = [...(pick(pick(example.headings) ?? []) ?? [])].map(rowOf);
      const shown = [...own, ...heading].filter(() => random() >= DROPOUT);
      learn(shown, example.scale / (1 - DROPOUT), example.target);
    }
  }
  return new Map([...rows].map(([key, { loudness, weights }]) => [key, weights.map((weight) => weight * loudness)]));
}

function learn(rows: readonly Row[], scale: number, target: readonly number[]): void {
  const scores = new Float64Array(ASPECT_COUNT);
  for (const { weights, loudness } of rows) {
    for (let at = 0; at < ASPECT_COUNT; at++) scores[at] = (scores[at] ?? 0) + (weights[at] ?? 0) * loudness;
  }
  const chances = softmax(ASPECTS.map((aspects) => scale * aspects.reduce((sum, at) => sum + (scores[at] ?? 0), 0)));
  const errors = new Float64Array(ASPECT_COUNT);
  for (const [profile, aspects] of ASPECTS.entries()) {
    for (const at of aspects)
      errors[at] = (errors[at] ?? 0) + scale * ((chances[profile] ?? 0) - (target[profile] ?? 0));
  }
  const size = errors.reduce((sum, error) => sum + error * error, 0);
  for (const row of rows) {
    row.squares += size;
    const rate = RATE / Math.sqrt(row.squares);
    const { weights, loudness } = row;
    for (let at = 0; at < ASPECT_COUNT; at++) {
      const weight = (weights[at] ?? 0) - rate * loudness * (errors[at] ?? 0);
      weights[at] = Math.sign(weight) * Math.max(0, Math.abs(weight) - rate * SHRINK);
    }
  }
}
