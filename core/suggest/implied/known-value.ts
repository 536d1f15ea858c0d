import type { PlainId } from '../../../messages/translator';
import type { Needs } from '../../../schemas/needs';

export type ValueName = Extract<PlainId, `guess.value.${string}`>;

/** A value that many games hold. Its terms are lists with commas; `a + b` asks for both, and `0` is any number. */
export interface KnownValue {
  readonly name: ValueName;
  readonly needs: Needs;
  /** What the value itself is called. A data card that says one of these holds it. */
  readonly called: string;
  /** What a rule or a display says when it uses the value without naming it. */
  readonly impliedBy?: string;
  /** What a rule says when it changes the value without naming it. */
  readonly setBy?: string;
  /** A narrower value: a card that uses that one does not mean this one. */
  readonly yieldsTo?: ValueName;
}
