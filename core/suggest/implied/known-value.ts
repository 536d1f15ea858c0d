import type { PlainId } from '../../../messages/translator';
import type { Needs } from '../../../schemas/needs';

export type ValueName = Extract<PlainId, `guess.value.${string}`>;

/** A value that many games hold. Its phrases are comma-separated; `a + b` requires both, and `0` is any number. */
export interface KnownValue {
  readonly name: ValueName;
  readonly needs: Needs;
  /** Names of the value. A data card that contains one of them holds the value. */
  readonly called: string;
  /** What a rule or a display says when it uses the value without naming it. */
  readonly impliedBy?: string;
  /** What a rule says when it changes the value without naming it. */
  readonly setBy?: string;
  /** A narrower value: a card that uses that one does not mean this one. */
  readonly yieldsTo?: ValueName;
}
