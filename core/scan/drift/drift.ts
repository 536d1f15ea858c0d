import type { Message } from '../../../messages/translator';
import type { Game } from '../../../schemas/game';
import type { Needs } from '../../../schemas/needs';
import type { Severity } from '../../../schemas/project';
import type { ProjectClass, Rig, RosterSlot } from '../../../schemas/project-class';
import type { Requirement } from '../../../schemas/requirement';
import type { CodeClass, CodeFunction, CodeLocation, CodeProperty, SkippedFile } from '../scan';

/** A member of the code, with the class that declares it. */
export interface CodeMember<Member = CodeProperty | CodeFunction> {
  readonly holder: CodeClass;
  readonly member: Member;
}

export const isProperty = (found: CodeMember): found is CodeMember<CodeProperty> => 'type' in found.member;
export const qualifiedName = ({ holder, member }: CodeMember): string => `${holder.name}::${member.name}`;

/** How the code differs from the contract, with the data needed to accept the code's version. */
export type Difference =
  | { readonly rule: 'code-class-missing'; readonly projectClass: ProjectClass }
  | { readonly rule: 'code-other-base'; readonly projectClass: ProjectClass; readonly found: CodeClass }
  | {
      readonly rule: 'code-other-roster';
      readonly projectClass: ProjectClass;
      readonly slot: RosterSlot;
      /** Absent if the code leaves the slot empty. */
      readonly named?: ProjectClass;
    }
  | { readonly rule: 'code-other-parent'; readonly projectClass: ProjectClass; readonly parent?: ProjectClass }
  | { readonly rule: 'code-other-travel'; readonly projectClass: ProjectClass; readonly travel: Game['travel'] }
  | { readonly rule: 'code-other-rig'; readonly projectClass: ProjectClass; readonly rig: Rig }
  | {
      readonly rule: 'code-other-type' | 'code-other-value' | 'code-other-params';
      readonly card: Requirement;
      readonly asBuilt: string;
    }
  | { readonly rule: 'code-member-missing' | 'code-unmatched'; readonly card: Requirement }
  | { readonly rule: 'code-member-elsewhere'; readonly card: Requirement; readonly found: readonly CodeMember[] }
  /** `asBuilt` are the needs that would describe the code, the likeliest first. */
  | {
      readonly rule: 'code-duty-undone';
      readonly card: Requirement;
      readonly duty: string;
      readonly asBuilt: readonly Needs[];
    }
  | { readonly rule: 'code-unaccounted'; readonly found: CodeMember };

/** One place where the code and the contract disagree. */
export type Drift = Difference & {
  readonly severity: Severity;
  readonly message: Message;
  /** What to do about it in the code. */
  readonly reason: Message;
  readonly place?: CodeLocation;
};

/** How a member differs from its card, and what of the card could not be compared with it. */
export interface Comparison {
  readonly drift: readonly Drift[];
  readonly notCompared: readonly Message[];
}

/** A card is `unchecked` if it is in a Backend, a skipped file or an absent Blueprint, or if it has no member of its own. */
export type Standing = 'kept' | 'drifted' | 'unchecked';

export interface CardInCode {
  readonly standing: Standing;
  readonly found?: CodeMember;
  readonly notCompared?: readonly Message[];
  /** The file that kept its class from being checked. */
  readonly skipped?: SkippedFile;
}
