import type { Kind } from '../../schemas/needs';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { analyse } from '../analysis/analyse';
import { groupBy } from '../collections';
import { lru, memoize } from '../memoize';
import { isFunctionName, type MemberText, proposeMember } from '../naming/propose-member';
import { classOf } from '../project/classes';
import type { Assessment } from '../rules/finding';
import { capitalise } from '../text';
import { isEngineName } from './engine-names';

/** Why a name set by a person cannot be used: it is not valid C++, the engine uses it, or an earlier card does. */
export type SymbolError = 'invalid' | 'engine' | 'taken';

/** The symbol is always valid C++ and unique in the card's class. */
export interface ProposedMember extends MemberText {
  readonly symbolError?: SymbolError;
}

/** Unreal Header Tool accepts only ASCII, and C++ reserves names with a leading or double underscore. */
const IDENTIFIER = /^[A-Za-z](?!.*__)\w{0,99}$/;
/** A Blueprint's member may be named in any language, with spaces. */
const BLUEPRINT_NAME = /^(?!\s)(?!.*(?:::|\(\)|\s$))\P{C}{1,100}$/u;
const FALLBACK_NAMES: Readonly<Record<Kind, string>> = {
  rule: 'Rule',
  data: 'Value',
  input: 'Input',
  action: 'Action',
  event: 'OnEvent',
  display: 'Show',
};

export const proposalFor = memoize(
  ({ requirement: { id, text, symbol: wanted }, needs: { kind } }: Assessment): MemberText => {
    const fromText = proposeMember(text, kind);
    const validName = wanted && (IDENTIFIER.test(wanted) ? wanted : proposeMember(wanted, undefined).symbol);
    const type = validName && kind !== 'data' && isFunctionName(validName) ? 'void' : fromText.type;
    const fallback = `${FALLBACK_NAMES[kind ?? 'rule']}${id.replace(/^R-|[^A-Za-z0-9]/g, '').slice(0, 12)}`;
    return { ...fromText, type, symbol: validName || fromText.symbol || fallback };
  },
);

/** The names in use in one class. */
export class ClassScope {
  /** Maps each name in use, in lower case, to the next numeric suffix to try. */
  private readonly next = new Map<string, number>();

  constructor(private readonly holder: ProjectClass | undefined) {}

  /** Reserves the name, or returns why it cannot be used. */
  claim(symbol: string): SymbolError | undefined {
    if (!(this.holder?.blueprint ? BLUEPRINT_NAME : IDENTIFIER).test(symbol)) return 'invalid';
    if (this.isReserved(symbol)) return 'engine';
    if (this.next.has(symbol.toLowerCase())) return 'taken';
    this.next.set(symbol.toLowerCase(), 2);
    return undefined;
  }

  /** Reserves the closest name that is free. */
  claimNear(symbol: string, type: string): string {
    const plain = symbol.replace(/_+/g, '_').slice(0, 80);
    const stem = this.isReserved(plain) ? `${type === 'void' ? 'Handle' : 'Current'}${capitalise(plain)}` : plain;
    if (!this.claim(stem)) return stem;
    let number = this.next.get(stem.toLowerCase()) ?? 2;
    while (this.claim(`${stem}${number}`)) number++;
    this.next.set(stem.toLowerCase(), number + 1);
    return `${stem}${number}`;
  }

  private isReserved(symbol: string): boolean {
    return symbol === this.holder?.name || isEngineName(symbol, this.holder?.base);
  }
}

function nameAll(cards: readonly Assessment[], holder: ProjectClass | undefined): Map<string, ProposedMember> {
  const scope = new ClassScope(holder);
  // Names that people set are claimed first, so that a proposal never displaces one.
  const errors = cards.map(({ requirement: { symbol } }) => (symbol ? scope.claim(symbol) : undefined));
  return new Map(
    cards.map((card, index) => {
      const proposal = proposalFor(card);
      const { id, symbol: wanted, value = proposal.value } = card.requirement;
      const type = card.requirement.type || proposal.type;
      const symbolError = errors[index];
      const symbol = wanted && !symbolError ? wanted : scope.claimNear(proposal.symbol, type);
      return [id, symbolError ? { symbol, type, value, symbolError } : { symbol, type, value }];
    }),
  );
}

/** Each class's members are named when one of them is first asked for. */
const namerOf = lru((project: Project) => {
  const cardsByClass = groupBy(analyse(project).cards.values(), ({ requirement }) => classOf(project, requirement));
  const named = new Map<ProjectClass | undefined, Map<string, ProposedMember>>();
  return (holder: ProjectClass | undefined): Map<string, ProposedMember> => {
    const members = named.get(holder) ?? nameAll(cardsByClass.get(holder) ?? [], holder);
    named.set(holder, members);
    return members;
  };
});

/**
 * The name that Septet would give any card, even a sentence. It is only offered, and never exported. Release 0.1.0 wrote
 * these names into its skeletons, so drift looks for them too, and they must not change.
 */
export function proposedMemberOf(project: Project, id: string): ProposedMember {
  const requirement = project.requirements.get(id);
  const member = requirement && namerOf(project)(classOf(project, requirement)).get(id);
  if (!member) throw new RangeError(`The project has no requirement ${id}`);
  return member;
}
