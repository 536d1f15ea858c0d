import { isEngineName } from '../../../core/contract/engine-names';
import type { Facts } from '../../../core/framework/facts';
import type { ProjectClass } from '../../../schemas/project-class';
import { braced } from './cpp-text';

interface FunctionParts {
  readonly name: string;
  readonly parameters?: string;
  readonly above?: readonly string[];
  /** Those of its `UFUNCTION`. */
  readonly specifiers: readonly string[];
  readonly body: readonly string[];
  readonly access?: 'public' | 'protected';
}

/** One class of the skeleton while its cards add to it. */
export class ClassDraft {
  readonly public: string[][] = [];
  readonly protected: string[][] = [];
  readonly definitions: string[][] = [];
  /** Groups of statements of its constructor. */
  readonly setup: string[][] = [];
  readonly registrations: string[] = [];
  /** Statements of its `CopyProperties`, given the name of the object that they write into. */
  readonly copies: ((destination: string) => string)[] = [];
  readonly resets: string[] = [];
  readonly includes = new Set<string>();
  readonly pointees = new Set<string>();
  hasRpcs = false;
  /** By each name in use, in lower case: the next number to try after it. */
  private readonly taken: Map<string, number>;
  private readonly locals = new Map<string, string>();

  constructor(
    readonly projectClass: ProjectClass,
    readonly name: string,
    /** A component has its carrier's. */
    readonly facts: Facts,
    symbols: readonly string[],
  ) {
    this.taken = new Map([name, ...symbols].map((each) => [each.toLowerCase(), 2]));
  }

  /** Its files' name. */
  get stem(): string {
    return this.name.slice(1);
  }

  get isComponent(): boolean {
    return this.projectClass.base === 'ActorComponent';
  }

  get signalType(): string {
    return `F${this.stem}ChangedSignature`;
  }

  /** Statements that end a function anywhere but on the server. */
  get authorityGuard(): string[] {
    return braced(`if (!${this.isComponent ? 'GetOwner()->' : ''}HasAuthority())`, ['return;']);
  }

  /** Takes this name for a member, or the nearest that no card and no parent has. */
  claim(wanted: string): string {
    let name = wanted;
    let number = this.taken.get(wanted.toLowerCase()) ?? 2;
    while (this.taken.has(name.toLowerCase()) || isEngineName(name, this.projectClass.base))
      name = `${wanted}${number++}`;
    this.taken.set(wanted.toLowerCase(), number).set(name.toLowerCase(), number);
    return name;
  }

  /** A name for a parameter or a variable. Unreal's build fails on one that hides a member. */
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
