import { isEngineName } from '../../../core/contract/engine-names';
import type { Facts } from '../../../core/framework/facts';
import type { ProjectClass } from '../../../schemas/project-class';
import { braced } from './cpp-text';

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

  /** Reserves a member name, adding a number if a card or a parent class already uses it. */
  claim(wanted: string): string {
    let name = wanted;
    let number = this.taken.get(wanted.toLowerCase()) ?? 2;
    while (this.taken.has(name.toLowerCase()) || isEngineName(name, this.projectClass.base))
      name = `${wanted}${number++}`;
    this.taken.set(wanted.toLowerCase(), number).set(name.toLowerCase(), number);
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
