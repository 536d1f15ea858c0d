import type { Message, MessageId } from '../../messages/translator';
import type { Edit } from '../../schemas/edit';
import type { Link } from '../../schemas/link';
import type { NeedName, Needs } from '../../schemas/needs';
import type { Severity } from '../../schemas/project';
import type { Waiver } from '../../schemas/requirement';
import type { Card } from './read-card';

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
  /** If it rests on a guess, these are the card's needs in the likeliest reading that has it. It is at most a warning. */
  readonly assumed?: Needs;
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

/** Everything that Septet knows about one card. */
export interface Assessment extends Card {
  /** If a placed card could not be judged, this is the need that would decide it. */
  readonly unchecked?: NeedName;
  /** The worst comes first. Waived findings are included. */
  readonly findings: readonly Finding[];
}

/** A card's errors and warnings that nobody has waived, the worst first. */
export function openProblems({ findings }: Assessment): Finding[] {
  return findings.filter(({ severity, waiver }) => severity !== 'info' && !waiver);
}

/** Makes a fix whose edits are computed on first use, because the problems list reads only its label after each edit. */
export function deferredFix(label: Message, compute: () => readonly Edit[]): Fix {
  let edits: readonly Edit[] | undefined;
  return {
    label,
    get edits() {
      edits ??= compute();
      return edits;
    },
  };
}

type RuleIdOf<Id> = Id extends `rule.${infer Name}.title` ? Name : never;

/** A rule's id is valid only once the message catalogue has its title. */
export type RuleId = RuleIdOf<MessageId>;
