import { dutiesOf } from '../../../core/analysis/duties-of';
import type { CppType } from '../../../core/contract/cpp-type';
import { isEngineName } from '../../../core/contract/engine-names';
import { type ContractMember, memberOf } from '../../../core/contract/member';
import type { Assessment } from '../../../core/rules/finding';
import type { DutyId } from '../../../core/unreal/duties';
import type { Facts } from '../../../core/unreal/facts';
import { normalised } from '../../../core/unreal/needs';
import type { Translator } from '../../../messages/translator';
import type { Needs } from '../../../schemas/needs';
import type { Project } from '../../../schemas/project';
import type { ProjectClass } from '../../../schemas/project-class';
import type { Requirement } from '../../../schemas/requirement';
import { braced, stringLiteral } from './cpp-text';

interface FunctionParts {
  readonly name: string;
  readonly parameters?: string;
  readonly above?: readonly string[];
  /** The specifiers of its `UFUNCTION` macro. */
  readonly specifiers: readonly string[];
  readonly body: readonly string[];
  readonly access?: 'public' | 'protected';
}

/** Collects the code of one generated class as its cards are added. */
export class ClassDraft {
  readonly public: string[][] = [];
  readonly protected: string[][] = [];
  readonly definitions: string[][] = [];
  /** The constructor's statements, in groups. */
  readonly setup: string[][] = [];
  readonly registrations: string[] = [];
  /** Statements of its `CopyProperties`, given the name of the object that they write into. */
  readonly copies: ((destination: string) => string)[] = [];
  readonly resets: string[] = [];
  readonly includes = new Set<string>();
  readonly pointees = new Set<string>();
  hasRpcs = false;
  /** Maps each name in use, in lower case, to the next numeric suffix to try. */
  private readonly taken: Map<string, number>;
  private readonly locals = new Map<string, string>();

  constructor(
    readonly projectClass: ProjectClass,
    readonly name: string,
    /** A component has the facts of its owning actor. */
    readonly facts: Facts,
    symbols: readonly string[],
  ) {
    this.taken = new Map([name, ...symbols].map((each) => [each.toLowerCase(), 2]));
  }

  /** The name of its header and source files, without the extension. */
  get stem(): string {
    return this.name.slice(1);
  }

  get isComponent(): boolean {
    return this.projectClass.base === 'ActorComponent';
  }

  get delegateType(): string {
    return `F${this.stem}ChangedSignature`;
  }

  /** An early return for every machine except the server. */
  get authorityGuard(): string[] {
    return braced(`if (!${this.isComponent ? 'GetOwner()->' : ''}HasAuthority())`, ['return;']);
  }

  /** Reserves a member name. If a card or a parent class already uses it, the fallback is taken, numbered if need be. */
  claim(wanted: string, fallback = wanted): string {
    const isTaken = (name: string): boolean =>
      this.taken.has(name.toLowerCase()) || isEngineName(name, this.projectClass.base);
    const stem = isTaken(wanted) ? fallback : wanted;
    let name = stem;
    let number = this.taken.get(stem.toLowerCase()) ?? 2;
    while (isTaken(name)) name = `${stem}${number++}`;
    this.taken.set(stem.toLowerCase(), number).set(name.toLowerCase(), number);
    return name;
  }

  /** Reserves a name for a parameter or a local variable. Unreal's build fails if one shadows a member. */
  local(wanted: string): string {
    const name = this.locals.get(wanted) ?? this.claim(wanted);
    this.locals.set(wanted, name);
    return name;
  }

  addFunction({ name, parameters = '', above = [], specifiers, body, access = 'public' }: FunctionParts): void {
    const isRpc = specifiers.includes('Reliable');
    this.hasRpcs ||= isRpc;
    this[access].push([...above, `UFUNCTION(${specifiers.join(', ')})`, `void ${name}(${parameters});`]);
    this.definitions.push(braced(`void ${this.name}::${name}${isRpc ? '_Implementation' : ''}(${parameters})`, body));
  }
}

/** A placed card, with all that its code depends on. */
export interface PlannedCard {
  readonly requirement: Requirement;
  readonly draft: ClassDraft;
  readonly needs: Needs;
  readonly member: ContractMember;
  readonly duties: ReadonlySet<DutyId>;
  /** Its id and its text, which its comment starts with. */
  readonly title: string;
  /** The `Category` specifier, which groups it under its section in the editor. */
  readonly category: string;
  /** Returns a TODO line for each duty that the generated code does not implement. */
  dutiesLeft(done: readonly DutyId[]): string[];
}

/** How code in the same class sets a card's value or calls its function. */
export interface EntryPoint {
  readonly name: string;
  /** What an RPC must take to run the statement, each under the name that it asks `local` for. */
  readonly parameters: readonly (readonly [name: string, type: CppType])[];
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
