import type { Message } from '../../../messages/translator';
import type { Needs } from '../../../schemas/needs';
import type { Severity } from '../../../schemas/project';
import type { ProjectClass, RosterSlot } from '../../../schemas/project-class';
import type { Requirement } from '../../../schemas/requirement';
import type { CodeClass, CodeFunction, CodeLocation, CodeProperty } from '../scan';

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
      readonly named: ProjectClass;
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
  | { readonly rule: 'code-unaccounted'; readonly found: CodeMember<CodeProperty> };

/** One place where the code and the contract disagree. */
export type Drift = Difference & {
  readonly severity: Severity;
  readonly message: Message;
  /** What to do about it in the code. */
  readonly reason: Message;
  readonly place?: CodeLocation;
};

/** A card is `unchecked` if it is in a Blueprint or a Backend, or if its member belongs to the engine. */
export type Standing = 'kept' | 'drifted' | 'unchecked';

export interface CardInCode {
  readonly standing: Standing;
  readonly found?: CodeMember;
}
