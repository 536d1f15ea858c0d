import type { NeedName, Needs } from '../../schemas/needs';

/** Where a need's value comes from: a person set it, or it is a sure or an unsure guess. */
export type Certainty = 'set' | 'sure' | 'unsure';

export interface GuessedNeed<Value> {
  readonly value: Value;
  /** Only a sure guess can raise a finding. */
  readonly sure: boolean;
}

/** `other` is text that is not about gameplay, such as story, art or a schedule. It and `vague` have no `kind`. */
export type Nature = 'requirement' | 'compound' | 'vague' | 'other';

/** What a requirement's words say about its needs. */
export interface Guess {
  readonly nature: Nature;
  readonly needs: { readonly [Name in NeedName]?: GuessedNeed<NonNullable<Needs[Name]>> };
  /** The words of the text or its section that led to this guess, the strongest first. */
  readonly cues: readonly string[];
  /** The confirmed card that this guess follows, if it was learnt from the project. */
  readonly follows?: string;
}
