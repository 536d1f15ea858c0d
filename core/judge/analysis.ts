import type { Message } from '../../messages/translator';
import type { Base } from '../../schemas/base';
import type { Link } from '../../schemas/link';
import type { NeedName, Needs } from '../../schemas/needs';
import type { Severity } from '../../schemas/project';
import type { Requirement, Waiver } from '../../schemas/requirement';
import type { Edit } from '../edits/edit';
import type { Facts } from '../framework/facts';
import type { Answer } from '../framework/tree';
import type { RuleId } from '../rules/rule';
import type { Certainty, Guess } from '../suggest/guess';
import type { Possibilities } from './possibilities';

export interface Finding {
  /** The same for the same problem from one edit to the next. */
  readonly key: string;
  readonly rule: RuleId;
  readonly severity: Severity;
  readonly requirement?: string;
  readonly classId?: string;
  readonly link?: Link;
  /** Tells it from the same rule's other findings on that card or class. */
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
  /** They may be worked out only when read, from every card. Read them when the fix is chosen, not when it is shown. */
  readonly edits: readonly Edit[];
}

/** What the rules care to know of a class. A component has the base and the facts of its carrier. */
export interface Holder {
  readonly classId: string;
  readonly base: Base;
  readonly facts: Facts;
}

/** A card as it stands, before any rule has looked at it. */
export interface Card {
  readonly requirement: Requirement;
  readonly guess: Guess;
  /** Absent while the card is on the list or set aside. */
  readonly holder?: Holder;
  /** What a person set, over every guess. */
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
  /** On a placed card that could not be judged: the question that would decide it. */
  readonly unchecked?: NeedName;
  /** The worst first, waived ones included. */
  readonly findings: readonly Finding[];
}

export interface Analysis {
  /** By id, in the project's order. A card that an edit does not bear on keeps its assessment object. */
  readonly cards: ReadonlyMap<string, Assessment> & { readonly inOrder: readonly Assessment[] };
  /** The cards' and the project's, the worst first, without waived ones. */
  readonly findings: readonly Finding[];
  readonly waived: readonly Finding[];
}

/** What a class would make of a card, on every guess. */
export interface Verdict {
  /** `best` is the tree's answer; `fine` is another class that does no harm. */
  readonly tone: 'best' | 'fine' | Severity | 'unknown';
  /** A few words, for a class's box during a drag. */
  readonly headline: Message;
  /** One sentence. */
  readonly reason: Message;
}
