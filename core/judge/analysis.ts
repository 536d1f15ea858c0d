import type { Message } from '../../messages/translator';
import type { Base } from '../../schemas/base';
import type { Edit } from '../../schemas/edit';
import type { Link } from '../../schemas/link';
import type { NeedName, Needs } from '../../schemas/needs';
import type { Severity } from '../../schemas/project';
import type { Requirement, Waiver } from '../../schemas/requirement';
import type { Facts } from '../framework/facts';
import type { Answer } from '../framework/tree';
import type { RuleId } from '../rules/rule';
import type { Certainty, Guess } from '../suggest/guess';
import type { Possibilities } from './possibilities';

export interface Finding {
  /** The key stays the same for the same problem from one edit to the next. */
  readonly key: string;
  readonly rule: RuleId;
  readonly severity: Severity;
  readonly requirement?: string;
  readonly classId?: string;
  readonly link?: Link;
  /** This distinguishes it from the same rule's other findings on that card or class. */
  readonly detail?: string;
  /** It rests on a guessed need, so it is at most a warning. */
  readonly guessed?: boolean;
  /** What players would see go wrong, in a designer's words. */
  readonly message: Message;
  /** Why the engine behaves so. */
  readonly reason: Message;
  readonly waiver?: Waiver;
}

export interface Fix {
  readonly label: Message;
  /** Reading them can be slow, so read them when the fix is chosen and not when it is shown. */
  readonly edits: readonly Edit[];
}

/** What the rules need to know about a card's class. A component has the base and facts of its owning actor. */
export interface Holder {
  readonly classId: string;
  readonly base: Base;
  readonly facts: Facts;
}

/** A requirement with its needs worked out, before any rule has run. */
export interface Card {
  readonly requirement: Requirement;
  readonly guess: Guess;
  /** It is absent while the card is unplaced or set aside. */
  readonly holder?: Holder;
  /** A need set by a person overrides the guess. */
  readonly needs: Needs;
  readonly certainty: { readonly [Name in NeedName]?: Certainty };
  /** The tree's answer on those needs. */
  readonly answer: Answer;
  /** Every need that decides the answer is set or sure. */
  readonly sure: boolean;
  /** What its needs may still be, trusting the needs that are at least this certain. */
  readonly possible: Readonly<Record<Certainty, Possibilities>>;
}

/** Everything that Septet knows about one card. */
export interface Assessment extends Card {
  /** If a placed card could not be judged, this is the need that would decide it. */
  readonly unchecked?: NeedName;
  /** The worst comes first. Waived findings are included. */
  readonly findings: readonly Finding[];
}

export interface Analysis {
  /** The cards by id, in the project's order. A card that an edit does not affect keeps its assessment object. */
  readonly cards: ReadonlyMap<string, Assessment> & { readonly inOrder: readonly Assessment[] };
  /** Every finding that is not waived, the worst first. */
  readonly findings: readonly Finding[];
  readonly waived: readonly Finding[];
}

/** How a card would fare in a class, if every guess about it is right. */
export interface Verdict {
  /** `best` is the tree's answer; `fine` is another class that does no harm. */
  readonly tone: 'best' | 'fine' | Severity | 'unknown';
  /** A few words, for a class's box during a drag. */
  readonly headline: Message;
  /** One sentence. */
  readonly reason: Message;
}
