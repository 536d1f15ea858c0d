import type { NeedName, Needs } from '../../schemas/needs';
import type { Reading } from './readings';

/** Where a need's value comes from: a person set it, or it is a sure or an unsure guess. */
export type Certainty = 'set' | 'sure' | 'unsure';

/** A guess is sure at this probability or above. It is tuned on the validation sentences: see docs/guessing.md. */
export const MIN_CHANCE_TO_BE_SURE = 0.82;

export interface GuessedNeed<Value> {
  readonly value: Value;
  /** A sure guess is not worth a question. */
  readonly sure: boolean;
}

/** `other` is text that is not about gameplay, such as story, art or a schedule. It and `vague` have no `kind`. */
export type Nature = 'requirement' | 'compound' | 'vague' | 'other';

/** What a requirement's words say about its needs. */
export interface Guess {
  readonly nature: Nature;
  readonly needs: { readonly [Name in NeedName]?: GuessedNeed<NonNullable<Needs[Name]>> };
  /** The chance that it is a requirement at all. */
  readonly chanceOfRequirement?: number;
  /** What the words could mean if they are a requirement, with chances that add up to 1. Findings go by these. */
  readonly readings?: readonly Reading[];
  /** The words are about winning, losing, joining, respawning or match flow, which only GameMode should decide. */
  readonly decidesMatch?: boolean;
  /** The words of the text or its section that led to this guess, the strongest first. They are found on demand. */
  readonly cues: readonly string[];
  /** The confirmed card that this guess follows, if it was learnt from the project. */
  readonly follows?: string;
}
