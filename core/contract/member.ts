import type { Kind } from '../../schemas/needs';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { cached } from '../cached';
import { cachedLately } from '../cached-lately';
import { groupBy } from '../group-by';
import { analyse } from '../judge/analyse';
import type { Assessment } from '../judge/analysis';
import { classOf } from '../project/classes';
import { isEngineName } from './engine-names';
import { capitalised, type MemberText, namesDeed, proposeMember } from './propose-member';

/** Why the name that a person set cannot be used: it is no C++ name, the engine has it, or an earlier card does. */
export type SymbolFault = 'invalid' | 'engine' | 'taken';

/** A card as its programmer will declare it. The symbol is always valid C++ and free in the card's class. */
export interface Member extends MemberText {
  readonly fault?: SymbolFault;
}

/** The header tool takes only ASCII, and the compiler keeps names with a leading or double underscore to itself. */
const IDENTIFIER = /^[A-Za-z](?!.*__)\w{0,99}$/;
const STAND_INS: Readonly<Record<Kind, string>> = {
  rule: 'Rule',
  data: 'Value',
  input: 'Input',
  action: 'Action',
  event: 'OnEvent',
  display: 'Show',
};

const proposalFor = cached(({ requirement: { id, text, symbol: wanted }, needs: { kind } }: Assessment): MemberText => {
  const fromText = proposeMember(text, kind);
  const mended = wanted && (IDENTIFIER.test(wanted) ? wanted : proposeMember(wanted, undefined).symbol);
  const type = mended && kind !== 'data' && namesDeed(mended) ? 'void' : fromText.type;
  const standIn = `${STAND_INS[kind ?? 'rule']}${id.replace(/^R-|[^A-Za-z0-9]/g, '').slice(0, 12)}`;
  return { ...fromText, type, symbol: mended || fromText.symbol || standIn };
});

/** The names in use in one class. */
class Scope {
  /** By each name in use, in lower case: the next number to try after it. */
  private readonly next = new Map<string, number>();

  constructor(private readonly holder: ProjectClass | undefined) {}

  /** Takes the name, or says why it cannot be had. */
  claim(symbol: string): SymbolFault | undefined {
    if (!IDENTIFIER.test(symbol)) return 'invalid';
    if (this.isEngines(symbol)) return 'engine';
    if (this.next.has(symbol.toLowerCase())) return 'taken';
    this.next.set(symbol.toLowerCase(), 2);
    return undefined;
  }

  /** Takes the nearest name that is free. */
  claimNear(symbol: string, type: string): string {
    const plain = symbol.replace(/_+/g, '_').slice(0, 80);
    const stem = this.isEngines(plain) ? `${type === 'void' ? 'Handle' : 'Current'}${capitalised(plain)}` : plain;
    if (!this.claim(stem)) return stem;
    let number = this.next.get(stem.toLowerCase()) ?? 2;
    while (this.claim(`${stem}${number}`)) number++;
    this.next.set(stem.toLowerCase(), number + 1);
    return `${stem}${number}`;
  }

  private isEngines(symbol: string): boolean {
    return symbol === this.holder?.name || isEngineName(symbol, this.holder?.base);
  }
}

function nameAll(cards: readonly Assessment[], holder: ProjectClass | undefined): Map<string, Member> {
  const scope = new Scope(holder);
  // Names that people set are claimed first, so that a proposal never displaces one.
  const faults = cards.map(({ requirement: { symbol } }) => (symbol ? scope.claim(symbol) : undefined));
  return new Map(
    cards.map((card, index) => {
      const proposal = proposalFor(card);
      const { id, symbol: wanted, value = proposal.value } = card.requirement;
      const type = card.requirement.type || proposal.type;
      const fault = faults[index];
      const symbol = wanted && !fault ? wanted : scope.claimNear(proposal.symbol, type);
      return [id, fault ? { symbol, type, value, fault } : { symbol, type, value }];
    }),
  );
}

/** Each class's members are named when one of them is first asked for. */
const namerOf = cachedLately((project: Project) => {
  const cardsByClass = groupBy(analyse(project).cards.values(), ({ requirement }) => classOf(project, requirement));
  const named = new Map<ProjectClass | undefined, Map<string, Member>>();
  return (holder: ProjectClass | undefined): Map<string, Member> => {
    const members = named.get(holder) ?? nameAll(cardsByClass.get(holder) ?? [], holder);
    named.set(holder, members);
    return members;
  };
});

/** A card's name, type and value: each as a person set it, else as proposed from the text. */
export function memberOf(project: Project, id: string): Member {
  const requirement = project.requirements.get(id);
  const member = requirement && namerOf(project)(classOf(project, requirement)).get(id);
  if (!member) throw new RangeError(`The project has no requirement ${id}`);
  return member;
}
