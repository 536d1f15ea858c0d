import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { analyse } from '../analysis/analyse';
import { groupBy } from '../collections';
import { lru, memoize } from '../memoize';
import { columnStatedBy, memberStatedBy, type StatedMember } from '../naming/plain-name';
import { isFunctionName } from '../naming/propose-member';
import { classById, classOf, isJudged } from '../project/classes';
import type { Assessment } from '../rules/finding';
import { ClassScope, proposalFor, type SymbolError } from './proposed-member';

/** A card's C++ property or function. The symbol is always valid, and means one member in the card's class. */
export interface ContractMember extends StatedMember {
  /** For a function, `type` is what it returns. */
  readonly isFunction: boolean;
  /** The card that the member is written for. It is another card if they share it, or if a parent class has it. */
  readonly declaredBy: string;
  readonly symbolError?: SymbolError;
}

const ANSWERS = /^(?:Can|Is|Has|Should|Get|Find|Choose|Try|Compute|Calculate)(?![a-z])/;

/** The member that a card asks for by itself, before any other card is considered. */
const wantedBy = memoize((card: Assessment): ContractMember | undefined => {
  const { requirement, needs, guess } = card;
  const isRequirement = requirement.needs?.kind || (guess.nature !== 'vague' && guess.nature !== 'other');
  const named = memberStatedBy(requirement.text, isRequirement ? needs.kind : undefined);
  const stated = requirement.symbol
    ? { ...proposalFor(card), ...(named?.symbol === requirement.symbol && named) }
    : named;
  if (!stated || !isJudged(requirement)) return undefined;

  const { id, value = stated.value, params = stated.params } = requirement;
  const isRun = needs.kind !== 'data' && (isFunctionName(stated.symbol) || ANSWERS.test(stated.symbol));
  // A person's own name on anything but a rule or a value is a function, whatever number the text mentions.
  const isNamedAct = !!requirement.symbol && !requirement.type && needs.kind !== 'data' && needs.kind !== 'rule';
  const isVoid = isNamedAct || (requirement.params !== undefined && stated.params === undefined);
  const type = requirement.type || (isVoid ? 'void' : stated.type);
  // A function that a person gave a result is one, even if its text mentions a number.
  const isQuery = !!requirement.type && !requirement.value && ANSWERS.test(stated.symbol);
  const isFunction =
    params !== undefined || (needs.kind !== 'data' && type === 'void') || (isRun && (!value || isQuery));
  return { symbol: stated.symbol, type, value, ...(params && { params }), isFunction, declaredBy: id };
});

/** A row struct has no functions, and a label on a number is a column there whatever kind its words suggest. */
function wantedInTable(card: Assessment): ContractMember | undefined {
  const { requirement } = card;
  const wanted = wantedBy(card);
  if (wanted && !wanted.isFunction) return wanted;
  const isOpen = !requirement.symbol && (requirement.needs?.kind ?? 'data') === 'data' && isJudged(requirement);
  const stated = isOpen ? columnStatedBy(requirement.text) : undefined;
  if (!stated || stated.params !== undefined || !stated.value) return undefined;
  const { id, type, value = stated.value } = requirement;
  return { symbol: stated.symbol, type: type || stated.type, value, isFunction: false, declaredBy: id };
}

interface ClassMembers {
  readonly byCard: ReadonlyMap<string, ContractMember>;
  /** The class's own members and those that it inherits. */
  readonly bySymbol: ReadonlyMap<string, ContractMember>;
}

function nameAll(cards: readonly Assessment[], holder: ProjectClass | undefined, parent?: ClassMembers): ClassMembers {
  const scope = new ClassScope(holder);
  const byCard = new Map<string, ContractMember>();
  const bySymbol = new Map(parent?.bySymbol);
  for (const symbol of bySymbol.keys()) scope.claim(symbol);

  // Names that people set come first, so that a proposal never displaces one. Of those that share a name, the value
  // itself declares it, or else the card that says most about it.
  const rankOf = ({ requirement: { symbol, type, params }, needs }: Assessment): number =>
    (symbol ? 0 : 4) + (needs.kind === 'data' ? 0 : 2) + (type || params ? 0 : 1);
  for (const card of cards.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    const wanted = holder?.base === 'DataTable' ? wantedInTable(card) : wantedBy(card);
    if (!wanted) continue;
    const { id, symbol: set, value } = card.requirement;
    const existing = bySymbol.get(set || wanted.symbol);
    if (existing && (set || existing.isFunction === wanted.isFunction)) {
      byCard.set(id, { ...existing, value: value ?? (card.needs.kind === 'data' ? wanted.value : '') });
      continue;
    }
    const symbolError = set ? scope.claim(set) : undefined;
    const symbol = set && !symbolError ? set : scope.claimNear(wanted.symbol, wanted.isFunction ? 'void' : wanted.type);
    const member = { ...wanted, symbol, ...(symbolError && { symbolError }) };
    byCard.set(id, member);
    bySymbol.set(symbol, member).set(set || wanted.symbol, bySymbol.get(set || wanted.symbol) ?? member);
  }
  return { byCard, bySymbol };
}

/** Each class's members are named when one of them is first asked for. */
const namerOf = lru((project: Project) => {
  const cardsByClass = groupBy(analyse(project).cards.values(), ({ requirement }) => classOf(project, requirement));
  const named = new Map<ProjectClass | undefined, ClassMembers>();
  return function membersOf(holder: ProjectClass | undefined): ClassMembers {
    const parent = classById(project, holder?.parent);
    const members = named.get(holder) ?? nameAll(cardsByClass.get(holder) ?? [], holder, parent && membersOf(parent));
    named.set(holder, members);
    return members;
  };
});

/**
 * A card's member, if a person named one or its text plainly does. Any other card is a responsibility of its class, for
 * which no name is invented.
 */
export function memberOf(project: Project, id: string): ContractMember | undefined {
  const requirement = project.requirements.get(id);
  return requirement && namerOf(project)(classOf(project, requirement)).byCard.get(id);
}

/** The members that a class declares or inherits. */
export function membersOfClass(project: Project, projectClass: ProjectClass): ContractMember[] {
  return [...new Set(namerOf(project)(projectClass).bySymbol.values())];
}

/** A value cannot be built without a name, while anything else can be done inside another function. */
export function needsName(project: Project, { requirement, needs }: Assessment): boolean {
  return needs.kind === 'data' && isJudged(requirement) && !memberOf(project, requirement.id);
}

/** For example, `float Health` or `bool TakeHit(float Amount)`. */
export function declarationOf({ type, symbol, params = '', isFunction }: ContractMember): string {
  return isFunction ? `${type} ${symbol}(${params})` : `${type} ${symbol}`;
}
