import { type Member, memberOf } from '../../../core/contract/member';
import type { DutyId } from '../../../core/duties/duties';
import { dutiesOf } from '../../../core/duties/duties-of';
import { normalised } from '../../../core/framework/need-terms';
import type { Assessment } from '../../../core/judge/analysis';
import type { Translator } from '../../../messages/translator';
import type { Needs } from '../../../schemas/needs';
import type { Project } from '../../../schemas/project';
import type { Requirement } from '../../../schemas/requirement';
import type { ClassDraft } from './class-draft';
import { stringLiteral } from './cpp-text';

/** A placed card, with all that its code depends on. */
export interface PlannedCard {
  readonly requirement: Requirement;
  readonly draft: ClassDraft;
  readonly needs: Needs;
  readonly member: Member;
  readonly duties: ReadonlySet<DutyId>;
  /** Its id and its text, which its comment starts with. */
  readonly title: string;
  /** The `Category` specifier, which groups it under its section in the editor. */
  readonly category: string;
  /** Returns a TODO line for each duty that the generated code does not implement. */
  dutiesLeft(done: readonly DutyId[]): string[];
}

/** How code in the same class sets a card's value or calls its function. */
export interface Entry {
  readonly name: string;
  readonly parameters: string;
  readonly statement: string;
  /** The function is already an RPC, so it needs no wrapper. */
  readonly isRpc?: boolean;
}

export function plannedCard(
  project: Project,
  { requirement, needs }: Assessment,
  draft: ClassDraft,
  t: Translator,
): PlannedCard {
  const { id, text, section } = requirement;
  const duties = dutiesOf(project, id);
  return {
    requirement,
    draft,
    needs: normalised(needs),
    member: memberOf(project, id),
    duties: new Set(duties.map((duty) => duty.id)),
    title: `${id}: ${text}`,
    category: `Category = ${stringLiteral(section?.replace(/["\\]/g, '').trim() || 'Gameplay')}`,
    dutiesLeft: (done) => duties.filter((duty) => !done.includes(duty.id)).map((duty) => `TODO: ${t(duty.message)}`),
  };
}
