import type { Assignment, FunctionDefinition, Registration, SetupCall } from '../../../core/scan/scan';
import { NET_ROLE_CHECK } from '../../../core/scan/step';
import type { CppDeclaration } from './declarations';
import { CASTS } from './object-paths';
import { COMPOUND_ASSIGNMENTS, readSteps } from './read-steps';
import {
  codeOf,
  isOwnMember,
  type Occurrence,
  occurrencesIn,
  restOfStatement,
  type SyntaxNode,
  siblingText,
  splitAt,
} from './syntax-tree';

export function readDefinition(
  owner: string,
  { text, line }: Pick<SyntaxNode, 'text' | 'line'>,
  { nodes: head, body = [] }: CppDeclaration,
  file: string,
): FunctionDefinition {
  const names = occurrencesIn(body).filter(({ node }) => node.isName);
  const firstGuard = names.findIndex(({ node }) => NET_ROLE_CHECK.test(node.text));
  const unguarded = firstGuard < 0 ? names : names.slice(0, firstGuard);
  const isAssigned = (name: Occurrence): boolean => siblingText(name, 1) === '=';
  const isModified = (name: Occurrence): boolean =>
    COMPOUND_ASSIGNMENTS.has(siblingText(name, 1)) || /^(?:\+\+|--)$/.test(siblingText(name, -1));
  const isCall = (name: Occurrence): boolean => siblingText(name, 1) === '(' && isOwnMember(name);
  const parameters = head.find((node) => node.text === '(')?.children ?? [];
  return {
    name: text,
    file,
    line,
    params: codeOf(parameters),
    ...readSteps(parameters, body),
    statements: countOwnStatements(text, body),
    setupCalls: [...occurrencesIn(head), ...names].flatMap(setupCallAt),
    reads: textsOf(names.filter((name) => !isAssigned(name) || !isOwnMember(name))),
    writes: textsOf(names.filter((name) => isOwnMember(name) && (isAssigned(name) || isModified(name)))),
    calls: textsOf(names.filter(isCall)),
    unguardedCalls: textsOf(unguarded.filter(isCall)),
    readsWithoutAuthority: new Set(namesWithoutAuthority(body)),
    assignments:
      text === owner
        ? [...initialisersIn(head, file), ...names.filter(isAssigned).map((name) => assignmentTo(name, file))]
        : [],
    ...readRegistrations(names, file),
    blindGameModeUse: findUncheckedGameModeUse(unguarded),
  };
}

const SKELETON_GUARD =
  /^if\(!(?:\w+\(\)->)?(?:HasAuthority|IsLocallyControlled|IsLocalController|CommitAbility)\([^()]*\)\)\{?(?:EndAbility\([^()]*\);)?return(?:\{\})?;?\}?$/;
const SKELETON_ENDING = /^(?:return(?:\{\})?|EndAbility\([^()]*\))?$/;
/** The skeleton hands its parameters to the parent as they are. */
const CALL_TO_PARENT = /^(?:return )?Super::(\w+)\([\w, ]*\)$/;
/** The longest that a skeleton writes is `return Super::Name(…)`. */
const MAX_GIVEN_NODES = 5;

function countOwnStatements(name: string, body: readonly SyntaxNode[]): number {
  const statements: SyntaxNode[][] = [[]];
  for (const node of body) {
    if (node.text !== ';') statements.at(-1)?.push(node);
    if (node.text === ';' || node.text === '{') statements.push([]);
  }
  const isGiven = (code: string): boolean =>
    SKELETON_GUARD.test(code) || SKELETON_ENDING.test(code) || CALL_TO_PARENT.exec(code)?.[1] === name;
  return statements.filter((nodes) => nodes.length > MAX_GIVEN_NODES || !isGiven(codeOf(nodes))).length;
}

const SETUP_METHOD = /^(?:SetOwner|SetupAttachment|Create(?:Optional)?DefaultSubobject|SetDefaultSubobjectClass)$/;

function setupCallAt(name: Occurrence): SetupCall[] {
  const method = name.node.text;
  if (!SETUP_METHOD.test(method)) return [];
  const isOnName = siblingText(name, -1) === '->' && !/^(?:->|\.)$/.test(siblingText(name, -3));
  const receiver = isOwnMember(name) ? 'this' : isOnName ? siblingText(name, -2) : '';
  const [first = []] = splitAt(name.siblings[name.index + 1]?.children ?? [], ',');
  return [{ receiver, method, argument: siblingText(name, 1) === '<' ? siblingText(name, 2) : codeOf(first) }];
}

function textsOf(names: readonly Occurrence[]): Set<string> {
  return new Set(names.map(({ node }) => node.text));
}

const AUTHORITY_TEST =
  /^(!?)(?:\w+(?:\(\))?->)?HasAuthority\(\)$|^(?:Get\w+)?Role(?:\(\))?(?:==|(!=|<))ROLE_Authority$/;

/** Leaves out the statement under `if (HasAuthority())`, and all that follows `if (!HasAuthority()) return;`. */
function namesWithoutAuthority(nodes: readonly SyntaxNode[]): string[] {
  const names: string[][] = [];
  for (let at = 0; at < nodes.length; at++) {
    const [node, condition, branch] = [nodes[at], nodes[at + 1], nodes[at + 2]];
    const test = node?.text === 'if' ? AUTHORITY_TEST.exec(codeOf(condition?.children ?? [])) : null;
    const isNegated = test?.[1] || test?.[2];
    if (isNegated && (branch?.children?.[0] ?? branch)?.text === 'return') break;
    if (test && !isNegated) while (at < nodes.length && !/^[;{]$/.test(nodes[at]?.text ?? '')) at++;
    else if (node) names.push(node.isName ? [node.text] : namesWithoutAuthority(node.children ?? []));
  }
  return names.flat();
}

/** Reads a constructor's `: Health(100.f), Lives{3}`. */
function initialisersIn(head: readonly SyntaxNode[], file: string): Assignment[] {
  return splitAt(splitAt(head, ':')[1] ?? [], ',').flatMap(([name, value]) =>
    name && value?.children && name.text !== 'Super'
      ? { target: name.text, field: name.text, value: codeOf(value.children), file, line: name.line }
      : [],
  );
}

function assignmentTo(field: Occurrence, file: string): Assignment {
  const holder = isOwnMember(field) ? '' : `${siblingText(field, siblingText(field, -2) === '(' ? -3 : -2)}->`;
  const { text, line } = field.node;
  const value = restOfStatement(field).slice(1);
  // A lambda or an initialiser list is not a simple value. Any assignments inside it are read separately.
  const isPlain = !value.some((node) => node.text === '{');
  return { target: holder + text, field: text, value: isPlain ? codeOf(value) : '', file, line };
}

/** `_ACTIVE_OVERRIDE` and `_CHANGE_CONDITION` act on a property that is registered already. */
const REGISTERS = /^(?:DOREPLIFETIME|RESET_REPLIFETIME)(?!_ACTIVE_OVERRIDE|_CHANGE_NOTIFY)/;
const DISABLES = /^DISABLE_REPLICATED_(?:PRIVATE_)?PROPERTY/;
const REGISTERS_NOTHING = /^(?:GetLifetimeReplicatedProps|GetLifetimeBlueprintReplicationList)$/;
const OTHER_MACRO = /^(?!DOREPLIFETIME|UE_LOG|TEXT$)[A-Z][A-Z0-9_]{2,}$/;

function conditionIn(nodes: readonly SyntaxNode[]): string | undefined {
  return occurrencesIn(nodes)
    .find(({ node }) => node.text.startsWith('COND_'))
    ?.node.text.slice('COND_'.length);
}

/**
 * Finds the properties that a function registers for replication. `names` lists the identifiers of its body in order.
 */
function readRegistrations(
  names: readonly Occurrence[],
  file: string,
): Pick<FunctionDefinition, 'registrations' | 'registersElsewhere'> {
  const registrations: Registration[] = [];
  /** One `FDoRepLifetimeParams` usually serves many properties, with its condition changed in between. */
  const conditions = new Map<string, string | undefined>();
  let registersElsewhere = false;
  for (const name of names) {
    const { text, line } = name.node;
    const argumentList = siblingText(name, 1) === '(' ? name.siblings[name.index + 1]?.children : undefined;
    if (siblingText(name, -1) === 'FDoRepLifetimeParams') {
      const rest = restOfStatement(name);
      const copied = rest[0]?.text === '=' && rest[1]?.isName && rest[1].text !== 'FDoRepLifetimeParams';
      conditions.set(text, conditionIn(rest) ?? (copied ? conditions.get(siblingText(name, 2)) : 'None'));
    } else if (text === 'Condition' && siblingText(name, 1) === '=' && conditions.has(siblingText(name, -2))) {
      conditions.set(siblingText(name, -2), conditionIn(restOfStatement(name)));
    } else if (argumentList && (REGISTERS.test(text) || DISABLES.test(text))) {
      const [, [property] = [], ...rest] = splitAt(argumentList, ',');
      const given =
        rest.length === 0 ? 'None' : (conditionIn(rest.flat()) ?? conditions.get(rest.at(-1)?.[0]?.text ?? ''));
      if (property)
        registrations.push({ property: property.text, condition: DISABLES.test(text) ? 'Never' : given, file, line });
      else registersElsewhere = true;
    } else if (text === 'OutLifetimeProps') {
      registersElsewhere ||= !name.within || !REGISTERS_NOTHING.test(siblingText(name.within, -1));
    } else if (argumentList && OTHER_MACRO.test(text)) {
      registersElsewhere = true;
    }
  }
  return { registrations, registersElsewhere };
}

/** Each machine opens a menu level locally, so every machine has that level's GameMode. */
const MENU_MODE = /Menu|Front_?End|Title|Entry|Login|Splash|Offline|SinglePlayer/i;

function fetchesGameMode(name: Occurrence): boolean {
  const { text } = name.node;
  if (text === 'GetGameMode') return siblingText(name, -2) === 'UGameplayStatics';
  return text === 'GetAuthGameMode' || text === 'AuthorityGameMode';
}

/** Finds the last node of the expression that yields the pointer, after its arguments and any enclosing casts. */
function endOfFetch(name: Occurrence): Occurrence {
  const length = siblingText(name, 1) === '<' ? 4 : Number(siblingText(name, 1) === '(');
  let end = { ...name, index: name.index + length };
  while (end.within && end.index === end.siblings.length - 1 && isCastOrGrouping(end.within)) end = { ...end.within };
  return end;
}

function isCastOrGrouping(brackets: Occurrence): boolean {
  const isCalled = brackets.siblings[brackets.index - 1]?.isName;
  return (
    brackets.node.text === '(' && (siblingText(brackets, -1) === '>' ? CASTS.has(siblingText(brackets, -4)) : !isCalled)
  );
}

/**
 * Finds the variable that the pointer is assigned to. A declaration inside an `if` is ignored, since it is a null
 * check.
 */
function storedIn(end: Occurrence): string | undefined {
  if (end.within?.node.text === '(') return undefined;
  for (let back = -1; back > -40 && !['', ';', '{'].includes(siblingText(end, back)); back--) {
    if (siblingText(end, back) === '=') return siblingText(end, back - 1);
  }
  return undefined;
}

/**
 * Finds the line where a function dereferences the GameMode without a null check. To avoid false positives, any other
 * use of the pointer counts as a check.
 */
function findUncheckedGameModeUse(names: readonly Occurrence[]): number | undefined {
  const fetch = names.find(fetchesGameMode);
  if (!fetch || names.some(({ node }) => /^A\w*(?:Mode|Game|GM)/.test(node.text) && MENU_MODE.test(node.text)))
    return undefined;
  const end = endOfFetch(fetch);
  if (siblingText(end, 1) === '->') return fetch.node.line;
  const variable = storedIn(end);
  const statementEnd = end.siblings.findIndex(({ text }, index) => index > end.index && text === ';');
  const isInStatement = (name: Occurrence): boolean => name.siblings === end.siblings && name.index < statementEnd;
  const next = names.slice(names.indexOf(fetch)).find((name) => name.node.text === variable && !isInStatement(name));
  return next && siblingText(next, 1) === '->' ? next.node.line : undefined;
}
