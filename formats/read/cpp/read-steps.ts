import type { FunctionDefinition } from '../../../core/scan/scan';
import type { Guard, ObjectPath, Step } from '../../../core/scan/step';
import { chainAt, classNameIn, extended, pathOf, UNKNOWN, type Variable, withType } from './object-paths';
import { assuming } from './read-guard';
import { codeOf, type SyntaxNode, splitAt, withoutTemplateArguments } from './syntax-tree';

type Nodes = readonly SyntaxNode[];

interface Body {
  readonly steps: Step[];
  readonly results: ObjectPath[];
  readonly variables: Map<string, Variable>;
}

/** Where a statement ends, whether it leaves its block, and what is known after it. */
interface Outcome {
  readonly end: number;
  readonly exits: boolean;
  readonly guard: Guard;
}

export const COMPOUND_ASSIGNMENTS = new Set(['+=', '-=', '*=', '/=', '|=', '&=', '^=', '%=', '++', '--']);
const CONTAINER_CHANGE = /^(?:Add|Emplace|Insert|Append|Push|Pop|Remove|Empty|Reset|SetNum)/;
const CONTROL = new Set(['if', 'for', 'while', 'switch']);
const EXITS = new Set(['return', 'continue', 'break']);
const ASSERTIONS = /^(?:check|verify)f?$/;

/** Statements nest without brackets too, as in a chain of `else if`. Deeper ones are read as expressions. */
const MAX_NESTING = 200;

/** Lists a function's calls and writes in source order, each with what is known of the machine that runs it. */
export function readSteps(parameters: Nodes, nodes: Nodes): Pick<FunctionDefinition, 'steps' | 'results'> {
  const body: Body = { steps: [], results: [], variables: new Map() };
  for (const parameter of splitAt(parameters, ',')) {
    const name = parameter.at(-1)?.text ?? '';
    body.variables.set(name, { path: [{ name, origin: 'parameter', type: classNameIn(parameter.slice(0, -1)) }] });
  }
  readBlock(body, nodes, {}, 0);
  return { steps: body.steps, results: body.results };
}

function readBlock(body: Body, nodes: Nodes, guard: Guard, depth: number): Outcome {
  let last: Outcome = { end: 0, exits: false, guard };
  while (last.end < nodes.length) last = readStatement(body, nodes, last.end, last.guard, depth);
  return last;
}

function readStatement(body: Body, nodes: Nodes, at: number, guard: Guard, depth: number): Outcome {
  const { text = '', children = [] } = nodes[at] ?? {};
  const brackets = nodes[at + 1]?.text === '(' ? nodes[at + 1]?.children : undefined;
  if (text === '{') return { ...readBlock(body, children, guard, depth + 1), end: at + 1 };
  if (text === 'case' || text === 'default' || text === 'do') {
    let end = at;
    while (end < nodes.length && nodes[end]?.text !== ':' && nodes[end]?.text !== 'do') end++;
    return { end: end + 1, exits: false, guard };
  }
  if (brackets && CONTROL.has(text) && depth < MAX_NESTING) {
    for (const clause of splitAt(brackets, ';')) readClause(body, clause, guard, 'test', depth);
    const condition = splitAt(brackets, ';').at(-1) ?? [];
    const branchAt = (start: number, holds?: boolean): Outcome =>
      readStatement(body, nodes, start, assuming(guard, condition, holds, body.variables), depth + 1);
    if (text !== 'if') return { end: branchAt(at + 2).end, exits: false, guard };
    const taken = branchAt(at + 2, true);
    const other =
      nodes[taken.end]?.text === 'else'
        ? branchAt(taken.end + 1, false)
        : { end: taken.end, exits: false, guard: assuming(guard, condition, false, body.variables) };
    const after = taken.exits ? other.guard : other.exits ? taken.guard : guard;
    return { end: other.end, exits: taken.exits && other.exits, guard: after };
  }

  // A macro needs no semicolon, so a keyword also starts the next statement.
  let end = at;
  while (end < nodes.length && nodes[end]?.text !== ';' && (end === at || !CONTROL.has(nodes[end]?.text ?? ''))) end++;
  const clause = nodes.slice(EXITS.has(text) ? at + 1 : at, end);
  const [test = [], choice] = splitAt(clause, '?');
  const within = choice ? assuming(guard, splitAt(test, '=').at(-1) ?? [], undefined, body.variables) : guard;
  readClause(body, clause, within, text === 'return' ? 'query' : 'command', depth);
  if (text === 'return' && clause.length > 0) body.results.push(pathOf(clause, body.variables));
  return {
    end: nodes[end]?.text === ';' ? end + 1 : Math.max(end, at + 1),
    exits: EXITS.has(text),
    guard: brackets && ASSERTIONS.test(text) ? assuming(guard, brackets, true, body.variables) : guard,
  };
}

/** Reads an expression, or a declaration with its value. */
function readClause(body: Body, nodes: Nodes, guard: Guard, kind: Step['kind'], depth: number): void {
  const found = nodes.findIndex(({ text, children }) => text === '=' || text === ':' || children);
  const head = found < 0 ? nodes : nodes.slice(0, found);
  const name = head.at(-1)?.text ?? '';
  const declared = codeOf(withoutTemplateArguments(head));
  const isDeclaration = /^(?!delete |new )[\w: ]+[ *&]+(?:const )?\w+$/.test(declared) && !declared.includes('&&');
  const joint = nodes[head.length];
  const value = joint?.children ?? nodes.slice(head.length + 1);
  if (!isDeclaration) {
    readExpression(
      body,
      nodes,
      kind === 'test' ? assuming(guard, nodes, undefined, body.variables) : guard,
      kind,
      depth,
    );
    return;
  }
  readExpression(body, value, guard, 'query', depth);
  const type = head.slice(0, -1);
  const source = pathOf(value, body.variables);
  const isIterator = type.some(({ text }) => /^TActor(?:Iterator|Range)$/.test(text));
  const path = isIterator
    ? [{ name: 'TActorIterator', lastArgument: '' }]
    : joint?.text === ':'
      ? extended(source, { name: '[]', type: source.at(-1)?.type })
      : joint?.text === '='
        ? source
        : UNKNOWN;
  body.variables.set(name, {
    path: path.at(-1)?.type ? path : withType(path, classNameIn(type)),
    isReference: type.at(-1)?.text === '&',
  });
}

function readExpression(body: Body, nodes: Nodes, guard: Guard, kind: Step['kind'], depth: number): void {
  const { steps, variables } = body;
  const inner = kind === 'test' ? kind : 'query';
  const add = (stepKind: Step['kind'], path: ObjectPath, values: ObjectPath[], line: number): void => {
    const { name = '', scope } = path.at(-1) ?? {};
    steps.push({ kind: stepKind, name, scope, receiver: path.slice(0, -1), values, guard, line });
  };
  let isAssigned = false;
  for (let at = 0; at < nodes.length; ) {
    const { text = '', line = 0 } = nodes[at] ?? {};
    const { path, member, calls, end } = chainAt(nodes, at, variables);
    for (const { text: bracket, children } of nodes.slice(at, end)) {
      if (children && bracket === '{') readBlock(body, children, guard, depth + 1);
      else if (children) readExpression(body, children, guard, inner, depth + 1);
    }
    for (const call of calls) {
      const values = splitAt(call.brackets.children ?? [], ',').map((each) => pathOf(each, variables));
      const isWhole = at === 0 && end === nodes.length && call.path === path;
      if (call.member && CONTAINER_CHANGE.test(call.path.at(-1)?.name ?? '')) add('write', call.member, [], line);
      add(isWhole ? kind : inner, call.path, values, call.brackets.line);
    }
    const operator = nodes[end]?.text ?? '';
    const variable = end === at + 1 ? variables.get(text) : undefined;
    if (operator === '=') {
      const value: ObjectPath = isAssigned ? UNKNOWN : pathOf(nodes.slice(end + 1), variables, text);
      isAssigned = true;
      if (member) add('write', member, [value], line);
      else if (variable) variables.set(text, { path: reassigned(variable.path, value) });
    } else if (member && (COMPOUND_ASSIGNMENTS.has(operator) || /^(?:\+\+|--)$/.test(nodes[at - 1]?.text ?? ''))) {
      add('write', member, [], line);
    }
    at = end;
  }
}

/** A variable that already had an object may hold either one, depending on the branch that was taken. */
function reassigned(before: ObjectPath, value: ObjectPath): ObjectPath {
  const wasEmpty = before.length === 1 && before[0]?.origin === 'local';
  return withType(wasEmpty ? value : UNKNOWN, value.at(-1)?.type ?? before.at(-1)?.type);
}
