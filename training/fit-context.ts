import {
  type ContextInputs,
  type ContextWeights,
  dot,
  inputsOf,
  opinionOf,
  shareOfRequirements,
  withinReach,
} from '../core/suggest/model/context';
import { topicOf } from '../core/suggest/model/headings';
import { type Model, sigmoid, softmax } from '../core/suggest/model/model';
import { targetOf } from './examples';
import { randomNumbers, shuffled } from './fit';
import type { LabelledCard } from './read-data';

export interface ContextExample extends ContextInputs {
  readonly target: readonly number[];
}

/** The model must not have been trained on the document, or the second stage would learn to trust it blindly. */
export function contextExamplesOf(document: readonly LabelledCard[], model: Model): ContextExample[] {
  const cards = document.map(({ text, headings, profiles }) => ({
    opinion: opinionOf(model.read(text, headings), headings, topicOf(text, headings, model)),
    target: targetOf(profiles),
  }));
  return cards.map(({ opinion, target }, at) => ({ ...inputsOf(opinion, withinReach(cards, at)), target }));
}

const EPOCHS = 8;
const LEARNING_RATE = 0.15;

/** Two small logistic regressions: whether a card is a requirement, and if it is one, which. */
export function fitContext(examples: readonly ContextExample[]): ContextWeights {
  return {
    requirement: descend(examples, (weights, { ofRequirement, target }) => {
      const error = sigmoid(dot(weights, ofRequirement)) - shareOfRequirements(target);
      return ofRequirement.map((input) => input * error);
    }),
    profile: descend(examples, (weights, { ofProfiles, target }) => {
      const chances = softmax(ofProfiles.map((inputs) => dot(weights, inputs)));
      const share = shareOfRequirements(target);
      const errors = chances.map((chance, profile) => share * chance - (target[profile] ?? 0));
      return (ofProfiles[0] ?? []).map((_, at) =>
        errors.reduce((sum, error, profile) => sum + error * (ofProfiles[profile]?.[at] ?? 0), 0),
      );
    }),
  };
}

function descend(
  examples: readonly ContextExample[],
  gradientOf: (weights: readonly number[], example: ContextExample) => number[],
): number[] {
  const random = randomNumbers();
  const weights: number[] = [];
  const squared: number[] = [];
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const example of shuffled(examples, random)) {
      for (const [at, slope] of gradientOf(weights, example).entries()) {
        squared[at] = (squared[at] ?? 1) + slope ** 2;
        weights[at] = (weights[at] ?? 0) - (LEARNING_RATE * slope) / Math.sqrt(squared[at]);
      }
    }
  }
  return weights.map((weight) => Number(weight.toFixed(3)));
}
