import { dutiesOf } from '../../../core/analysis/duties-of';
import type { CppType } from '../../../core/contract/cpp-type';
import { isEngineName } from '../../../core/contract/engine-names';
import type { ContractMember } from '../../../core/contract/member';
import { detailsOf } from '../../../core/project/requirements';
import type { Assessment } from '../../../core/rules/finding';
import type { Holder } from '../../../core/rules/read-card';
import type { DutyId } from '../../../core/unreal/duties';
import { engineNameOf } from '../../../core/unreal/engine-parents';
import type { Facts } from '../../../core/unreal/facts';
import { FACTS } from '../../../core/unreal/facts';
import { normalised } from '../../../core/unreal/needs';
import type { Translator } from '../../../messages/translator';
import type { Needs } from '../../../schemas/needs';
import type { Project } from '../../../schemas/project';
import type { ProjectClass } from '../../../schemas/project-class';
import type { Requirement } from '../../../schemas/requirement';
import { braced, stringLiteral } from './cpp-text';

interface FunctionParts {
  readonly name: string;
  readonly returns?: string;
  readonly parameters?: string;
  readonly isVirtual?: boolean;
  readonly above?: readonly string[];
  /** The specifiers of its `UFUNCTION` macro. */
  readonly specifiers: readonly string[];
  readonly body: readonly string[];
  readonly access?: 'public' | 'protected';
}

/** An RPC that carries a card's work across the network. The card may be in another class. */
export interface CarrierRpc {
  readonly kind: 'Server' | 'Client';
  readonly name: string;
  readonly parameters: string;
  readonly target: Requirement;
  /** The ids of the cards that call it. */
  readonly callers: readonly string[];
}

/** Collects the code of one generated class as its cards are added. */
export class ClassDraft {
  readonly public: string[][] = [];
  readonly protected: string[][] = [];
  readonly definitions: string[][] = [];
  /** Those of its definitions that serve the engine, and no card. */
  readonly engineDefinitions: string[][] = [];
  readonly carriers: CarrierRpc[] = [];
  /** How other code reads, sets and watches each replicated property. */
  readonly accessors = new Map<string, readonly string[]>();
  /** The constructor's statements, in groups. */
  readonly setup: string[][] = [];
  readonly registrations: string[] = [];
  /** Statements of its `CopyProperties`, given the name of the object that they write into. */
  readonly copies: ((destination: string) => string)[] = [];
  readonly resets: string[] = [];
  /** Statements that put one life's attributes back to their starting values. */
  readonly respawns: string[] = [];
  readonly includes = new Set<string>();
  readonly headerIncludes = new Set<string>();
  /** What the header declares before the class. */
  readonly preamble = new Set<readonly string[]>();
  readonly interfaces = new Set<string>();
  /** The paragraphs of the class's comment that stand for cards with no member. */
  readonly responsibilities: { readonly id: string; readonly lines: readonly string[] }[] = [];
  readonly cards: PlannedCard[] = [];
  /** The components that it creates, each with the member that holds it. */
  readonly parts = new Map<ClassDraft, string>();
  parent?: ClassDraft;
  private readonly children: ClassDraft[] = [];
  readonly delegateDeclaration: readonly string[];
  hasCamera = false;
  readonly pointees = new Set<string>();
  hasRpcs = false;
  /** Maps each name in use, in lower case, to the next numeric suffix to try. */
  private readonly taken: Map<string, number>;
  private readonly locals = new Map<string, string>();

  constructor(
    readonly projectClass: ProjectClass,
    readonly name: string,
    readonly purpose: string,
    /** A component has the facts of its owning actor. */
    readonly facts: Facts,
    symbols: readonly string[],
  ) {
    this.delegateDeclaration = [`DECLARE_DYNAMIC_MULTICAST_DELEGATE(${this.delegateType});`];
    this.taken = new Map([name, ...symbols].map((each) => [each.toLowerCase(), 2]));
  }

  /** What follows the colon in its declaration. */
  get parents(): string[] {
    return [this.parent?.name ?? engineNameOf(this.projectClass.base), ...this.interfaces];
  }

  /** The name of its header and source files, without the extension. */
  get stem(): string {
    return this.name.slice(1);
  }

  get isComponent(): boolean {
    return this.isPart && this.specialty !== 'attributes';
  }

  /** It lives on an actor, which creates, copies and resets it. */
  get isPart(): boolean {
    return FACTS[this.projectClass.base].livesWithOwner === true;
  }

  get isStruct(): boolean {
    return FACTS[this.projectClass.base].prefix === 'F';
  }

  get specialty(): Facts['specialty'] {
    return FACTS[this.projectClass.base].specialty;
  }

  get lineage(): ClassDraft[] {
    return [this, ...(this.parent?.lineage ?? [])];
  }

  get descendants(): ClassDraft[] {
    return this.children.flatMap((child) => [child, ...child.descendants]);
  }

  get inheritedCamera(): boolean {
    return this.lineage.some((each) => each !== this && each.hasCamera);
  }

  deriveFrom(parent: ClassDraft): void {
    this.parent = parent;
    parent.children.push(this);
  }

  /** Only an actor or a component has a channel of its own. An ability is activated across the network for it. */
  get sendsRpcs(): boolean {
    return this.specialty === undefined || this.specialty === 'abilitySystem';
  }

  get delegateType(): string {
    return `F${this.stem}ChangedSignature`;
  }

  /** An early return for every machine except the server. */
  get authorityGuard(): string[] {
    return this.returnUnless(this.authorityTest);
  }

  get authorityTest(): string {
    if (this.specialty === 'ability') return 'HasAuthority(&CurrentActivationInfo)';
    if (this.specialty === 'attributes') return 'GetOwningActor()->HasAuthority()';
    return this.isComponent ? 'GetOwner()->HasAuthority()' : 'HasAuthority()';
  }

  returnUnless(test: string, returns = 'void'): string[] {
    return braced(`if (!${test})`, [returns === 'void' ? 'return;' : 'return {};']);
  }

  /** Reserves a member name. If a card, a parent or a child already uses it, the fallback is taken, numbered if need be. */
  claim(wanted: string, fallback = wanted): string {
    const family = [...this.lineage, ...this.descendants];
    const isTaken = (name: string): boolean =>
      family.some(({ taken }) => taken.has(name.toLowerCase())) || isEngineName(name, this.projectClass.base);
    const stem = isTaken(wanted) ? fallback : wanted;
    let name = stem;
    let number = this.taken.get(stem.toLowerCase()) ?? 2;
    while (isTaken(name)) name = `${stem}${number++}`;
    this.taken.set(stem.toLowerCase(), number).set(name.toLowerCase(), number);
    return name;
  }

  /** Reserves a name for a parameter or a local variable. Unreal's build fails if one shadows a member. */
  local(wanted: string): string {
    const name =
      [...this.lineage, ...this.descendants].flatMap(({ locals }) => locals.get(wanted) ?? [])[0] ?? this.claim(wanted);
    this.locals.set(wanted, name);
    return name;
  }

  addFunction(parts: FunctionParts): void {
    const { name, returns = 'void', parameters = '', above = [], specifiers, body, access = 'public' } = parts;
    const isRpc = specifiers.includes('Reliable');
    this.hasRpcs ||= isRpc;
    this[access].push([
      ...above,
      `UFUNCTION(${specifiers.join(', ')})`,
      `${parts.isVirtual ? 'virtual ' : ''}${returns} ${name}(${parameters});`,
    ]);
    this.definitions.push(
      braced(`${returns} ${this.name}::${name}${isRpc ? '_Implementation' : ''}(${parameters})`, body),
    );
  }

  /** Adds a function that has no `UFUNCTION` macro. */
  addMethod(signature: string, body: readonly string[], kind?: 'override', above: readonly string[] = []): void {
    this.public.push([...above, kind ? `virtual ${signature} override;` : `${signature};`]);
    const definition = braced(signature.replace(/\w+\(/, `${this.name}::$&`), body);
    this.definitions.push(definition);
    if (above.length === 0) this.engineDefinitions.push(definition);
  }
}

/** A placed card, together with those that share its member, and all that their code depends on. */
export interface PlannedCard {
  readonly requirement: Requirement;
  readonly draft: ClassDraft;
  readonly needs: Needs;
  readonly duties: ReadonlySet<DutyId>;
  /** The id and the text of each card and of each of their details, which its comment starts with. */
  readonly titles: readonly string[];
  /** The maps that its class is pinned to, and how the game is played there. */
  readonly holder: Holder | undefined;
  /** The `Category` specifier, which groups it under its section in the editor. */
  readonly category: string;
  /** Returns a TODO line for each duty that the generated code does not implement. */
  dutiesLeft(done: readonly DutyId[]): string[];
}

export interface PlannedMember extends PlannedCard {
  readonly member: ContractMember;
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

export const taggedText = ({ id, text }: Requirement): string => `${id}: ${text}`;

/** The first of the cards is the one that declares the member. */
export function plannedCard(
  project: Project,
  cards: readonly Assessment[],
  draft: ClassDraft,
  t: Translator,
): PlannedCard | undefined {
  const [first] = cards;
  if (!first) return undefined;
  const { requirement, needs, holder } = first;
  const duties = dutiesOf(project, requirement.id);
  const told = cards.flatMap((each) => [each.requirement, ...detailsOf(project, each.requirement.id)]);
  return {
    requirement,
    draft,
    holder,
    needs: normalised(needs),
    duties: new Set(duties.map((duty) => duty.id)),
    titles: told.map(taggedText),
    category: `Category = ${stringLiteral(requirement.section?.replace(/["\\]/g, '').trim() || 'Gameplay')}`,
    dutiesLeft: (done) => duties.filter((duty) => !done.includes(duty.id)).map((duty) => `TODO: ${t(duty.message)}`),
  };
}

export type WrittenCard = PlannedCard & { readonly entry: EntryPoint };

export type Drafts = ReadonlyMap<ProjectClass, ClassDraft>;
